import { CHARACTERS, STICKERS } from '../../shared/protocol/face'
import { Player } from '../e2e/support/player'
import { joinAs } from '../support/client'
import { launchApp } from '../support/electron'
import { PAINTING, steadily } from './drawing-frames'
import { batchAt, BATCHES_A_SECOND, strokeAt } from './finger'
import { countFrames } from './frame-counter'
import { times } from './measure'
import { SCENE_SECONDS } from './scenes'

const GUESTS = 12
const PAIRS = 3
const FACE_LINES = 5
const REACTIONS_A_SECOND = 10
const GUESSES_A_SECOND = 3
/** The last stickers float off first. */
const SETTLE_MS = 3000

/** The TV at 720p in a full game of Sketch & Guess: ink, wrong guesses, drawn faces, music and as many stickers as it shows. */
export async function measureTv(dataDir, later) {
  const app = await launchApp(dataDir, { flags: ['--disable-gpu'] })
  later(() => app.close())
  const page = await app.firstWindow()
  const tv = new Player(page, 'TV')
  await tv.host('tv')
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))
  const { origin, searchParams } = new URL(await tv.scanQrCode())
  const guests = await times(GUESTS, (index) => joinAs(origin, `Guest ${index}`, searchParams.get('room')))
  const leader = guests.find(({ room }) => room.canLead)
  await leader.send('settings', { play: 'guess', guess: { seconds: { draw: 180 } } })
  for (const [index, guest] of guests.entries()) {
    later(() => guest.close())
    const lines = Array.from({ length: FACE_LINES }, (_, line) => ({
      points: strokeAt(index + line).flat(),
      width: 32,
    }))
    await guest.send('face', { character: CHARACTERS[index % CHARACTERS.length], lines })
    await guest.send('ready', { ready: true })
  }
  await leader.send('start')
  const drawer = guests.find(({ id }) => id === leader.room.guess.phase.drawerId)
  const guessers = guests.filter((guest) => guest !== drawer)
  await drawer.send('choose', { turn: leader.room.guess.turn, index: 0 })
  const { turn } = drawer.room.guess
  const parts = [
    steadily(BATCHES_A_SECOND, (seq) => drawer.send('draw', batchAt(turn, seq))),
    steadily(REACTIONS_A_SECOND, (count) =>
      guests[count % GUESTS].send('react', { sticker: STICKERS[count % STICKERS.length] }),
    ),
    steadily(GUESSES_A_SECOND, (count) => guessers[count % guessers.length].send('chat', { text: `guess ${count}` })),
  ]

  const pairs = []
  let [idleDraws, load] = [0, 0]
  while (pairs.length < PAIRS) {
    await leader.send('pause', { paused: true })
    await page.waitForTimeout(SETTLE_MS)
    const idle = await countFrames(page, SCENE_SECONDS, PAINTING)
    await leader.send('pause', { paused: false })
    const [busy] = await Promise.all([countFrames(page, SCENE_SECONDS, PAINTING), ...parts.map((part) => part())])
    load = await page.locator('.floater').count()
    if (busy.draws === 0 || load === 0) throw new Error('The scene was never shown')
    idleDraws += idle.draws
    pairs.push({ empty: idle.fps, busy: busy.fps })
  }
  return { tv: { pairs, idleDraws, load } }
}
