import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { joinAs } from '../support/client'
import { batchAt, BATCHES_A_SECOND } from './finger'
import { inScratchWithCleanUp, median, percentile, rounded, sleepUntil, times } from './measure'
import { startAcknowledger, startHost } from './servers'

const [ROOMS, SEATS] = [8, 30]
const PAIRS = 3
const SECONDS_A_PICTURE = 10
/** Of the first picture, and not counted. */
const WARM_UP_SECONDS = 2
/** For the last answers to arrive before the other server's turn. */
const SETTLE_MS = 150
const SENTENCE = 'a sleepy house dreams of forty cats'
const KEYS_APART_MS = 150

const BATCHES = Array.from({ length: SECONDS_A_PICTURE * BATCHES_A_SECOND }, (_, seq) => batchAt(0, seq))
const PICTURE = BATCHES.flatMap(({ points }) => points).join()

const viewOf = (client) => client.room.relay

async function openRoom(url, number, later) {
  const leader = await joinAs(url, `${number}-leader`)
  await leader.send('create room')
  await leader.send('settings', { play: 'relay', relay: { seconds: { write: 180, draw: 180, describe: 180 } } })
  const seats = [leader]
  while (seats.length < SEATS) seats.push(await joinAs(url, `${number}-${seats.length}`, leader.room.code))
  for (const seat of seats) {
    // With every frame kept, this process's own garbage collection would show as delay.
    seat.frames = { push: () => undefined }
    later(() => seat.close())
    await seat.send('ready', { ready: true })
  }
  return seats
}

/** One server's 240 sockets, which draw a second at a time, each on its own beat. */
function sideOf(sockets) {
  const side = { delaysMs: [], sent: 0 }
  side.drawSecond = async (turn, second, isCounted) => {
    const [startMs, count] = [performance.now(), BATCHES_A_SECOND * sockets.length]
    for (let index = 0; index < count; index++) {
      const dueMs = startMs + (1000 * index) / count
      if (dueMs > performance.now() || index % SEATS === 0) await sleepUntil(dueMs)
      const batch = BATCHES[second * BATCHES_A_SECOND + Math.floor(index / sockets.length)]
      const atMs = performance.now()
      side.sent += Number(isCounted)
      sockets[index % sockets.length].emit('draw', { ...batch, turn }, ({ ok }) => {
        if (ok && isCounted) side.delaysMs.push(performance.now() - atMs)
      })
    }
    await sleep(SETTLE_MS)
  }
  return side
}

async function type(seat, turn) {
  for (let length = 1; length < SENTENCE.length; length++) {
    await Promise.all([
      seat.send('answer', { turn, text: SENTENCE.slice(0, length), send: false }),
      sleep(KEYS_APART_MS),
    ])
  }
  await seat.send('answer', { turn, text: SENTENCE, send: true })
}

/** Gives how many pictures some screen was not shown exactly as they were drawn. */
async function readAlbum(seats, pictureCount) {
  const [leader] = seats
  let whole = 0
  for (const { socket } of seats)
    socket.on('page', ({ strokes }) => (whole += Number(strokes.flatMap(({ points }) => points).join() === PICTURE)))
  await leader.until(() => viewOf(leader)?.phase.name === 'album')
  while (viewOf(leader).phase.name === 'album') await leader.try('end turn', { turn: viewOf(leader).turn })
  await Promise.all(seats.map((seat) => seat.until(() => viewOf(seat).phase.name === 'over')))
  return pictureCount * seats.length - whole
}

async function measurePair(dataDir, later) {
  const [host, bare] = [await startHost(dataDir, later), await startAcknowledger(later)]
  const rooms = await times(ROOMS, (number) => openRoom(host.url, number, later))
  const twins = []
  while (twins.length < ROOMS * SEATS) {
    const socket = io(bare.url, { forceNew: true, transports: ['websocket'] })
    later(() => socket.disconnect())
    await once(socket, 'connect')
    twins.push(socket)
  }
  const seats = rooms.flat()
  const sides = [sideOf(seats.map(({ socket }) => socket)), sideOf(twins)]

  await Promise.all(rooms.map(([leader]) => leader.send('start')))
  const { steps } = viewOf(seats[0])
  const albums = rooms.map((room) => readAlbum(room, SEATS * Math.floor(steps / 2)))
  for (let step = 1; step <= steps; step++) {
    await Promise.all(seats.map((seat) => seat.until(() => viewOf(seat)?.step === step)))
    const { turn, phase } = viewOf(seats[0])
    if (phase.name !== 'draw') {
      await Promise.all(seats.map((seat) => type(seat, turn)))
      continue
    }
    for (let second = 0; second < SECONDS_A_PICTURE; second++)
      for (const side of sides) await side.drawSecond(turn, second, step > 2 || second >= WARM_UP_SECONDS)
    await Promise.all(seats.map((seat) => seat.send('end turn', { turn })))
  }
  const unshown = (await Promise.all(albums)).reduce((sum, count) => sum + count)
  const [ackP99Ms, bareP99Ms] = sides.map(({ delaysMs }) => percentile(delaysMs, 0.99))
  const [ackP50Ms, bareP50Ms] = sides.map(({ delaysMs }) => median(delaysMs))
  const lost = sides[0].sent - sides[0].delaysMs.length + unshown
  return {
    ackP99Ratio: ackP99Ms / bareP99Ms,
    peakMb: await host.peakMb(),
    lost,
    ackP99Ms,
    bareP99Ms,
    ackP50Ms,
    bareP50Ms,
  }
}

async function measure() {
  const pairs = []
  while (pairs.length < PAIRS) pairs.push(await inScratchWithCleanUp(measurePair))
  const all = (key) => pairs.map((pair) => pair[key])
  const typical = Object.fromEntries(Object.keys(pairs[0]).map((key) => [key, rounded(median(all(key)))]))
  return {
    ...typical,
    peakMb: Math.round(Math.max(...all('peakMb'))),
    lost: all('lost').reduce((sum, each) => sum + each),
  }
}

export const crowd = { measure, atMost: { ackP99Ratio: 2, peakMb: 300, lost: 0 } }
