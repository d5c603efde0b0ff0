import { expect } from './arcade'

/** Runs in the page: where the first such element is, if it is enabled and nothing covers its middle. */
function boxOf(selector, name) {
  const isNamed = (each) => !name || [each.getAttribute('aria-label'), each.textContent.trim()].includes(name)
  for (const each of [...document.querySelectorAll(selector)].filter(isNamed)) {
    if (each.matches(':disabled, [aria-disabled=true]')) continue
    each.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = each.getBoundingClientRect()
    if (each.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return { x, y, width, height }
  }
  return null
}

/** A guest in WebKit or Firefox, with real presses and keys. */
export class OtherGuest {
  constructor(browser, name) {
    Object.assign(this, { browser, name })
  }

  find(selector, name = '') {
    return this.browser.evaluate(boxOf, selector, name)
  }

  /** Waits until it is there and has stopped moving. */
  async settled(selector, name) {
    let box = null
    const isStill = async () => JSON.stringify(box) === JSON.stringify((box = await this.find(selector, name))) && !!box
    await expect.poll(isStill, { message: `${this.name} finds ${name ?? selector}`, intervals: [30] }).toBe(true)
    return box
  }

  /** Through points that are given as shares of an element. */
  async stroke(selector, points, name) {
    const { x, y, width, height } = await this.settled(selector, name)
    await this.browser.stroke(points.map(([across, down]) => [x + across * width, y + down * height]))
  }

  click = (selector, name) => this.stroke(selector, [[0.5, 0.5]], name)
  press = (name) => this.click('button', name)
  draw = (...points) => this.stroke('.canvas', points)

  async enter(selector, text) {
    // The field may move between the look and the press, and the keys would then go nowhere.
    await expect
      .poll(async () => {
        await this.click(selector)
        return this.browser.evaluate((each) => document.activeElement.matches(each), selector)
      })
      .toBe(true)
    await this.browser.type(`${text}\n`)
  }

  async take(...names) {
    for (const name of names) {
      await this.settled('.toolbar')
      if (!(await this.find('.toolbar button', name))) await this.click('.tool-colour')
      await this.click('.toolbar button', name)
    }
  }

  textOf(selector) {
    return this.browser.evaluate((each) => document.querySelector(each)?.textContent ?? '', selector)
  }

  /** Runs one of `pictures.ts`'s readers on the live canvas. */
  readCanvas(reader, input) {
    return this.browser.evaluate(
      `(input) => (${reader})([...document.querySelectorAll('.canvas canvas')], input)`,
      input,
    )
  }

  /** The bytes that a press offers as a download. WebKit's own save dialog is beyond a driver's reach. */
  async download(name) {
    await this.browser.evaluate(() => {
      const make = URL.createObjectURL
      const blobs = new Map()
      URL.createObjectURL = (blob) => [...blobs.set(make(blob), blob).keys()].at(-1)
      HTMLAnchorElement.prototype.click = async function () {
        window.offered = { file: this.download, bytes: [...new Uint8Array(await blobs.get(this.href).arrayBuffer())] }
      }
      window.offered = null
    })
    await this.press(name)
    await expect.poll(() => this.browser.evaluate(() => window.offered !== null)).toBe(true)
    const { file, bytes } = await this.browser.evaluate(() => window.offered)
    return { file, bytes: Buffer.from(bytes) }
  }
}
