import jsQR from 'jsqr'
import { PNG } from 'pngjs'
import { joinAs } from '../support/client'
import { launchApp } from '../support/electron'
import { batchAt, BATCHES_A_SECOND, POINTS_A_SECOND, STROKE_POINTS, strokeAt } from './finger'
import { countFrames } from './frame-counter'
import { sleepUntil, times } from './measure'
import { SCENE_SECONDS } from './scenes'

const GUESTS = 3
/** Classic's turns cannot be hurried, so they are only as long as a scene's pairs need. */
const TURN_SECONDS = 30
const PAIRS = 3
const IDLE_SECONDS = 3
const MAX_TURN_POINTS = 8000
/** Far past the strokes of a scene, which would otherwise retrace these. */
const FILLING_FROM_STROKE = 1000
const CANVAS_UNITS = 1000
/** Ink can be added to a canvas without clearing it. */
export const PAINTING = ['clearRect', 'stroke', 'fill', 'fillRect', 'drawImage', 'putImageData']

/** The window takes a seat in Classic, which does not limit a line's length. Two laps give it a turn on a full picture. */
async function startMatch(page, later) {
  const press = (name) => page.getByRole('button', { name }).click()
  await press('Host a party')
  await press('Play on this screen')
  const qr = PNG.sync.read(await page.getByRole('img', { name: 'QR code to join' }).screenshot())
  const { origin, searchParams } = new URL(jsQR(new Uint8ClampedArray(qr.data), qr.width, qr.height).data)

  await press('Room settings')
  const dialog = page.getByRole('dialog')
  const guests = await times(GUESTS, (index) => joinAs(origin, `Guest ${index}`, searchParams.get('room')))
  for (const guest of guests) later(() => guest.close())
  await dialog.getByRole('radio', { name: 'Classic' }).click()
  await dialog.getByRole('radiogroup', { name: 'Turns each' }).getByRole('radio', { name: '2' }).click()
  await dialog.getByRole('combobox', { name: 'Role card', exact: true }).selectOption('2')
  await dialog.getByRole('combobox', { name: 'Drawing turn', exact: true }).selectOption(String(TURN_SECONDS))
  await press(/^Close$/)
  for (const guest of guests) await guest.send('ready', { ready: true })
  await press('Start game')
  return guests
}

async function fillTurn(guest) {
  for (let seq = 0; seq < Math.floor(MAX_TURN_POINTS / STROKE_POINTS); seq++)
    await guest.play('draw', { seq, op: 'start', points: strokeAt(FILLING_FROM_STROKE + seq).flat() })
}

/** Calls `step` at a steady rate for one scene, without waiting for its answers, as a hand would not. */
export function steadily(stepsASecond, step) {
  let count = 0
  return async () => {
    const startMs = performance.now()
    const answers = []
    for (let index = 0; index < SCENE_SECONDS * stepsASecond; index++) {
      await sleepUntil(startMs + (index * 1000) / stepsASecond)
      answers.push(step(count++).catch((error) => error))
    }
    const failure = (await Promise.all(answers)).find((answer) => answer instanceof Error)
    if (failure) throw failure
  }
}

const guestsFinger = (guest) => steadily(BATCHES_A_SECOND, (seq) => guest.send('draw', batchAt(guest.game.turn, seq)))

async function windowsPointer(page) {
  await page.locator('.canvas-live').waitFor()
  const box = await page.locator('.canvas').boundingBox()
  const session = await page.context().newCDPSession(page)
  return steadily(POINTS_A_SECOND, async (count) => {
    const index = count % STROKE_POINTS
    const [x, y] = strokeAt(Math.floor(count / STROKE_POINTS))[index]
    const at = { x: box.x + (x * box.width) / CANVAS_UNITS, y: box.y + (y * box.height) / CANVAS_UNITS }
    const dispatch = (type) => session.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 })
    const types = [
      index === 0 ? 'mousePressed' : 'mouseMoved',
      ...(index === STROKE_POINTS - 1 ? ['mouseReleased'] : []),
    ]
    await Promise.all(types.map(dispatch))
  })
}

/** Every frame counts, drawn or not: ink arrives only 30 times a second, and a pointer may miss a frame. */
async function measureScene(page, drawScene, witness) {
  const { turn } = witness.game
  const pairs = []
  let idleDraws = 0
  while (pairs.length < PAIRS) {
    // The last of the ink lands first.
    await page.waitForTimeout(500)
    const idle = await countFrames(page, IDLE_SECONDS, PAINTING)
    const [busy] = await Promise.all([countFrames(page, SCENE_SECONDS, PAINTING), drawScene()])
    if (busy.draws === 0) throw new Error('The ink was never painted')
    idleDraws += idle.draws
    pairs.push({ empty: idle.fps, busy: busy.fps })
  }
  if (witness.game.turn !== turn) throw new Error('The turn ended before its scene did')
  const load = witness
    .payloads('draw')
    .reduce((sum, batch) => sum + (batch.turn === turn ? batch.points.length / 2 : 0), 0)
  if (load === 0) throw new Error('The ink reached no other player')
  return { pairs, idleDraws, load }
}

/** The drawing canvas on a busy picture, with a guest's ink arriving and with the window's own being drawn. */
export async function measureDrawing(dataDir, later) {
  const app = await launchApp(dataDir, { flags: ['--disable-gpu'] })
  later(() => app.close())
  const page = await app.firstWindow()
  const guests = await startMatch(page, later)
  const [first] = guests
  const scenes = {}
  let [isFull, lastTurn] = [false, null]

  // The order of turns is dealt, so each is put to whatever use is still open.
  while (!scenes.inkArriving || !scenes.inkDrawn) {
    await first.until(
      () => first.phase?.name === 'talk' || (first.phase?.name === 'draw' && first.game.turn !== lastTurn),
    )
    if (first.phase.name === 'talk') throw new Error('The turns ran out before both scenes were drawn')
    lastTurn = first.game.turn
    const drawer = guests.find((guest) => guest.id === first.phase.drawerId)
    const witness = guests.find((guest) => guest !== drawer)
    await Promise.all(guests.map((guest) => guest.until(() => guest.game?.turn >= lastTurn)))
    if (isFull && drawer) scenes.inkArriving ??= await measureScene(page, guestsFinger(drawer), witness)
    else if (isFull) scenes.inkDrawn ??= await measureScene(page, await windowsPointer(page), witness)
    else if (drawer) {
      await fillTurn(drawer)
      isFull = true
    }
  }
  return scenes
}
