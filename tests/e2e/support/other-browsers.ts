import { once } from 'node:events'
import { createServer } from 'node:net'
import puppeteer from 'puppeteer-core'
import { Capabilities, WebDriver } from 'selenium-webdriver'
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js'
import { waitForServer } from 'selenium-webdriver/http/util.js'
import { run } from '../../support/programs'

// Playwright drives only its own builds of these two. Each of these gives the same few hands on the system's.

const SIZE = { width: 500, height: 800 }

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export async function openWebKit(later) {
  const port = await freePort()
  // Its own display, since its input is the display's. Its sandbox cannot be made within a network namespace.
  const screen = run('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x1024x24', '-nolisten', 'tcp'])
  later(() => screen.stop())
  const display = { DISPLAY: `:${await screen.printed(/(\d+)\n/)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' }
  const env = { ...process.env, ...display, LANGUAGE: 'en_US', WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }
  const server = run('WebKitWebDriver', [`--port=${port}`], { env })
  later(() => server.child.kill())
  const address = `http://127.0.0.1:${port}`
  await waitForServer(address, 20_000)
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities())
  later(() => driver.quit())
  await driver.manage().window().setRect(SIZE)
  return {
    goto: (url) => driver.get(url),
    evaluate: (task, ...args) => driver.executeScript(`return (${task})(...arguments)`, ...args),
    type: (text) => driver.actions().sendKeys(text.replace('\n', '\uE007')).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    stroke([first, ...rest]) {
      const to = ([x, y]) => ({ x: Math.round(x), y: Math.round(y), duration: 0 })
      const down = driver.actions().move(to(first)).press()
      return rest
        .reduce((actions, point) => actions.move(to(point)), down)
        .release()
        .perform()
    },
  }
}

export async function openFirefox(later) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: SIZE,
    // So that a call which hangs is named, well before its test runs out of time.
    protocolTimeout: 60_000,
  })
  later(() => browser.close())
  const [page] = await browser.pages()
  return {
    goto: (url) => page.goto(url),
    evaluate: (task, ...args) => page.evaluate(`(${task})(...${JSON.stringify(args)})`),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    async stroke([first, ...rest]) {
      await page.mouse.move(...first)
      await page.mouse.down()
      for (const point of rest) await page.mouse.move(...point)
      await page.mouse.up()
    },
  }
}
