import { chromium } from '@playwright/test'
import { WHOLE_KIT } from '../../shared/drawing/ink'
import { PAINTS, WIDTHS } from '../../shared/drawing/marks'
import { Client, joinAs } from '../support/client'
import { asLanUrl, chromiumOptions, PARTY_LINE, serve } from '../support/programs'
import { POINTS_A_SECOND, STROKE_POINTS, strokeAt } from './finger'
import { countFrames } from './frame-counter'
import { inScratchWithCleanUp, median, rounded, sleepUntil } from './measure'

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }
const SLOWDOWN = 4
const PAIRS = 3
const SECONDS = 4
/** Left for the strokes and the fills that are measured. */
const SPARE_POINTS = 2500
const FRAME_MS = 1000 / 60
const BETWEEN_TAPS_MS = 500
const UNDOS = 5
/** On paper at the edge, and in the thick of the ink. */
const FILLS = [
  [0.02, 0.02],
  [0.5, 0.5],
  [0.3, 0.7],
]

/** Runs in the page: from the next `type` of event until the frame that shows its work is over. */
const FRAMES_AFTER = `(type) => { window.workMs = new Promise((resolve) => addEventListener(type, () => {
  const startMs = performance.now()
  requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - startMs)))
}, { once: true, capture: true })) }`

async function framesFor(page, type, act) {
  await page.waitForTimeout(BETWEEN_TAPS_MS)
  await page.evaluate(`(${FRAMES_AFTER})('${type}')`)
  await act()
  return Math.ceil((await page.evaluate('window.workMs')) / FRAME_MS)
}

/** Starts matches until it is the phone that draws first. */
async function phonesTurn(leader, page) {
  do {
    await leader.try('stop')
    await leader.send('lobby')
    await page.getByRole('button', { name: 'I’m ready' }).tap()
    await leader.until(() => leader.room.startRefusal === null)
    await leader.send('start')
    await leader.until(() => leader.room.playing)
  } while (leader.room.guess.phase.choices)
  await page.locator('.word-choices button').first().tap()
  await page.locator('.canvas-live').waitFor()
}

async function scribble(page, session) {
  const box = await page.locator('.canvas').boundingBox()
  const [counting, startMs, sent] = [countFrames(page, SECONDS), performance.now(), []]
  const count = Math.ceil((SECONDS * POINTS_A_SECOND) / STROKE_POINTS) * STROKE_POINTS
  for (let step = 0; step < count; step++) {
    await sleepUntil(startMs + (step * 1000) / POINTS_A_SECOND)
    const index = step % STROKE_POINTS
    const [x, y] = strokeAt(Math.floor(step / STROKE_POINTS))[index].map((units) => (units * box.width) / 1000)
    const touch = (type, touchPoints) => sent.push(session.send('Input.dispatchTouchEvent', { type, touchPoints }))
    touch(index === 0 ? 'touchStart' : 'touchMove', [{ x: box.x + x, y: box.y + y }])
    if (index === STROKE_POINTS - 1) touch('touchEnd', [])
  }
  await Promise.all(sent)
  const { fps, draws } = await counting
  if (draws === 0) throw new Error('The ink was never painted')
  return fps
}

/** From the phone's own seat, which it then takes back by reloading. */
async function fillToLimit(url, page) {
  const token = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes('token'))[1])
  const seat = await new Client(url, token).connect()
  await seat.flush()
  const { turn, nextSeq } = seat.payloads('pictures').at(-1)
  for (let index = 0; index < (WHOLE_KIT.maxPoints - SPARE_POINTS) / STROKE_POINTS; index++) {
    const style = { colour: PAINTS[index % PAINTS.length], width: WIDTHS[index % 2] }
    await seat.send('draw', {
      turn,
      seq: nextSeq + index,
      op: 'start',
      points: strokeAt(1000 + index).flat(),
      ...style,
    })
  }
  await page.reload()
  await page.locator('.canvas-live').waitFor()
  await page.waitForTimeout(3000)
}

async function measurePair(url, leader, page, session) {
  await phonesTurn(leader, page)
  const emptyFps = await scribble(page, session)
  await fillToLimit(url, page)
  const fullFps = await scribble(page, session)
  const tool = (name) => page.getByRole('button', { name, exact: true })
  const [undos, fills] = [[], []]
  while (undos.length < UNDOS) undos.push(await framesFor(page, 'click', () => tool('Undo').tap()))
  await tool('Bucket').tap()
  const { width } = await page.locator('.canvas').boundingBox()
  for (const [x, y] of FILLS) {
    const poured = leader.payloads('draw').length
    fills.push(
      await framesFor(page, 'pointerup', () =>
        page.locator('.canvas').tap({ position: { x: x * width, y: y * width } }),
      ),
    )
    await leader.until(() =>
      leader
        .payloads('draw')
        .slice(poured)
        .some(({ size }) => size),
    )
    undos.push(await framesFor(page, 'click', () => tool('Undo').tap()))
  }
  return {
    emptyFps,
    fullFps,
    fpsRatio: fullFps / emptyFps,
    undoFrames: Math.max(...undos),
    fillFrames: Math.max(...fills),
  }
}

const measure = () =>
  inScratchWithCleanUp(async (dataDir, later) => {
    const [browser, host] = [await chromium.launch(chromiumOptions()), serve(dataDir, '--party')]
    later(() => Promise.all([browser.close(), host.stop()]))
    const url = await host.printed(PARTY_LINE)
    const leader = await joinAs(url, 'Leader')
    later(() => leader.close())
    await leader.send('create room')
    await leader.send('settings', { play: 'guess', guess: { seconds: { draw: 180 } } })
    const page = await browser.newPage({ locale: 'en-US', ...PHONE })
    await page.goto(asLanUrl(`${url}/?room=${leader.room.code}`))
    await page.getByRole('textbox').fill('Guest')
    await page.keyboard.press('Enter')
    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
    const pairs = []
    while (pairs.length < PAIRS) pairs.push(await measurePair(url, leader, page, session))
    return Object.fromEntries(
      Object.keys(pairs[0]).map((key) => [key, rounded(median(pairs.map((pair) => pair[key])))]),
    )
  })

export const draw = { measure, atLeast: { fpsRatio: 0.95 }, atMost: { undoFrames: 6, fillFrames: 10 } }
