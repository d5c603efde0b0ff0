import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { joinAs } from '../support/client'
import { asLanUrl, chromiumOptions, PARTY_LINE, serve } from '../support/programs'
import { inScratchWithCleanUp, rounded } from './measure'

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true }
/** By then the chosen game has loaded too. */
const IDLE_MS = 2500

/** Passes a port on, and counts every byte that comes back: headers and socket frames too. */
async function meterOf(url, later) {
  const meter = { bytes: 0 }
  const server = createServer((phone) => {
    const host = connect(new URL(url).port, '127.0.0.1').on('data', ({ length }) => (meter.bytes += length))
    phone.pipe(host).pipe(phone)
    for (const end of [phone, host]) end.on('error', () => [phone, host].forEach((each) => each.destroy()))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  later(() => server.close())
  return Object.assign(meter, { url: asLanUrl(`http://127.0.0.1:${server.address().port}`) })
}

/** The lobby is complete once its posters are drawn and its fonts have come. */
const lobbyDownloads = () =>
  document.querySelector('.lobby') &&
  [...document.querySelectorAll('.shelf-art')].every((art) => art.firstChild) &&
  document.fonts.status === 'loaded' &&
  performance.getEntriesByType('resource').map((entry) => entry.toJSON())

async function visit(context, meter, code, name) {
  const [before, page] = [meter.bytes, await context.newPage()]
  await page.goto(`${meter.url}/?room=${code}`)
  if (name) {
    await page.getByRole('textbox').fill(name)
    await page.keyboard.press('Enter')
  }
  const downloads = await (await page.waitForFunction(lobbyDownloads)).jsonValue()
  const totalKb = (meter.bytes - before) / 1000
  await sleep(IDLE_MS)
  const withGameKb = (meter.bytes - before) / 1000
  await page.close()
  const kb = (pattern) =>
    downloads.reduce((bytes, { name, encodedBodySize }) => bytes + pattern.test(name) * encodedBodySize, 0) / 1000
  return { totalKb, withGameKb, gzipKb: kb(/\.(js|css)$/), fontKb: kb(/\.woff2?$/) }
}

async function measure(dataDir, later) {
  const host = serve(dataDir, '--party')
  later(() => host.stop())
  const url = await host.printed(PARTY_LINE)
  const [meter, leader] = [await meterOf(url, later), await joinAs(url, 'Leader')]
  later(() => leader.close())
  await leader.send('create room')
  const browser = await chromium.launch(chromiumOptions())
  later(() => browser.close())
  const [english, korean] = await Promise.all(
    ['en-US', 'ko-KR'].map((locale) => browser.newContext({ ...PHONE, locale })),
  )
  const first = await visit(english, meter, leader.room.code, 'Guest')
  const repeat = await visit(english, meter, leader.room.code)
  const inKorean = await visit(korean, meter, leader.room.code, '민아')
  const figures = {
    ...first,
    koreanTotalKb: inKorean.totalKb,
    koreanGzipKb: inKorean.gzipKb,
    koreanFontKb: inKorean.fontKb,
    koreanWithGameKb: inKorean.withGameKb,
    repeatKb: repeat.totalKb,
  }
  return Object.fromEntries(Object.entries(figures).map(([key, kb]) => [key, rounded(kb)]))
}

export const page = {
  measure: () => inScratchWithCleanUp(measure),
  atMost: { gzipKb: 170, totalKb: 240, koreanTotalKb: 320, repeatKb: 10 },
}
