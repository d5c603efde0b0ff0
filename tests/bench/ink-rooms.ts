import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { joinAs } from '../support/client'
import { batchAt, BATCHES_A_SECOND } from './finger'
import { median, percentile, sleepUntil, times } from './measure'

const ROOMS = 12
/** A finger spends Shuffle's ink in under two seconds. Classic has no such limit, but seats only six. */
const SEATS = 6
const TVS = 2
const TURN_SECONDS = 120
/** Sockets that connect together are pinged together, in a burst that would land in one side's turn by chance. */
const ROOMS_APART_MS = 200
const WARM_UP_SECONDS = 3
/** For the last batches to arrive before the other server's turn. */
const SETTLE_MS = 100

async function openHostRoom(url, number) {
  const leader = await joinAs(url, `${number}-leader`)
  await leader.send('create room')
  await leader.send('settings', { holymoly: { preset: 'classic', seconds: { role: 2, draw: TURN_SECONDS } } })
  const { code } = leader.room
  const others = await times(SEATS - 1, (seat) => joinAs(url, `${number}-${seat}`, code))
  const tvs = await times(TVS, async (index) => {
    const tv = await joinAs(url, `${number}-tv-${index}`)
    await tv.send('tv')
    await tv.send('join room', { code })
    return tv
  })
  for (const other of others) await other.send('ready', { ready: true })
  await leader.send('start')
  const members = [leader, ...others, ...tvs]
  await Promise.all(members.map((member) => member.until(() => member.phase?.name === 'draw')))

  // From here on the clients do the same work as the relay's, and take acknowledgements as the app does.
  for (const member of members) member.socket.offAny()
  const drawer = members.find((member) => member.id === leader.phase.drawerId)
  return {
    turn: leader.game.turn,
    by: drawer.id,
    drawer: drawer.socket,
    receivers: members.filter((member) => member !== drawer).map((member) => member.socket),
    send: (batch) => drawer.socket.emit('draw', batch, () => undefined),
  }
}

/** The twin of one of the host's rooms. */
async function openRelayRoom(url, { turn, by, receivers: { length } }) {
  const [drawer, ...receivers] = await times(1 + length, async () => {
    const socket = io(url, { forceNew: true, transports: ['websocket'], auth: { room: `room of ${by}`, by } })
    await once(socket, 'connect')
    return socket
  })
  return { turn, drawer, receivers, send: (batch) => drawer.emit('draw', batch) }
}

const isSame = (got, sent) =>
  got.op === sent.op && got.points.length === sent.points.length && got.points.every((n, at) => n === sent.points[at])

/** Keeps only a number for each arrival: with more, this process's own garbage collection shows as delay. */
function recorded({ turn, drawer, receivers, send }, later) {
  const sent = []
  const delaysByReceiver = receivers.map((socket) => {
    const delays = new Float64Array(TURN_SECONDS * BATCHES_A_SECOND).fill(Infinity)
    socket.on('draw', (got) => {
      const { atMs, batch } = sent[got.seq]
      const delayMs = performance.now() - atMs
      if (isSame(got, batch)) delays[got.seq] = Math.min(delays[got.seq], delayMs)
    })
    return delays
  })
  for (const socket of [drawer, ...receivers]) later(() => socket.disconnect())
  return {
    sendNext() {
      const batch = batchAt(turn, sent.length)
      sent.push({ atMs: performance.now(), batch })
      send(batch)
    },
    /** A delay for each receiver of each batch from `fromSeq` on: Infinity if it is missing, or is not what was sent. */
    delaysMs: (fromSeq) => delaysByReceiver.flatMap((delays) => [...delays.subarray(fromSeq, sent.length)]),
  }
}

/** One server's rooms, which draw a second at a time. */
function sideOf(server, openRooms, later) {
  const rooms = openRooms.map((room) => recorded(room, later))
  let [nextSeq, countedSeq, cpu] = [0, 0, 0]
  return {
    /** Each room draws on its own beat, spread evenly across the frame. `alongside` runs for the same second. */
    async drawSecond(alongside = () => undefined) {
      const cpuBefore = await server.cpuMs()
      const startMs = performance.now()
      const drawing = times(ROOMS, async (number) => {
        for (let batch = 0; batch < BATCHES_A_SECOND; batch++) {
          await sleepUntil(startMs + ((batch + number / ROOMS) * 1000) / BATCHES_A_SECOND)
          rooms[number].sendNext()
        }
      })
      await Promise.all([drawing, alongside()])
      await sleep(SETTLE_MS)
      nextSeq += BATCHES_A_SECOND
      cpu += (await server.cpuMs()) - cpuBefore
    },
    /** The figures since they were last taken. */
    takeFigures() {
      const all = rooms.flatMap((room) => room.delaysMs(countedSeq))
      const delays = all.filter(Number.isFinite)
      const figures = { p50: median(delays), p99: percentile(delays, 0.99), cpu, lost: all.length - delays.length }
      countedSeq = nextSeq
      cpu = 0
      return figures
    },
  }
}

/** The same rooms on the host and on the relay, warmed up. A turn lasts two minutes, and so do these. */
export async function openSides(host, relay, later) {
  const [hostRooms, relayRooms] = [[], []]
  await times(ROOMS, async (number) => {
    await sleep(number * ROOMS_APART_MS)
    hostRooms[number] = await openHostRoom(host.url, number)
    relayRooms[number] = await openRelayRoom(relay.url, hostRooms[number])
  })
  const sides = { host: sideOf(host, hostRooms, later), relay: sideOf(relay, relayRooms, later) }
  for (const side of Object.values(sides)) {
    for (let second = 0; second < WARM_UP_SECONDS; second++) await side.drawSecond()
    side.takeFigures()
  }
  return sides
}
