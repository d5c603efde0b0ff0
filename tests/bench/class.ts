import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { Client, joinAs } from '../support/client'
import { batchAt, BATCHES_A_SECOND, STROKE_BATCHES } from './finger'
import { inScratchWithCleanUp, median, percentile, rounded, sleepUntil, times } from './measure'
import { startArcade, startRelay } from './servers'

const PAIRS = 3
const [ROOMS, SEATS] = [30, 8]
/** Far shorter than the usual 15, so that the changes of turn weigh more. */
const TURN_SECONDS = 5
const TURNS = 5
/** The pen is lifted this long before the turn ends, so that no batch is late for it. */
const SPARE_MS = 250
/** As the teacher's screen does. */
const LOOK_EVERY_MS = 700

/** Shuffle's ink lasts two strokes, so each is undone and the finger never stops. */
function batchOf(turn, seq) {
  const [stroke, step] = [Math.floor(seq / (STROKE_BATCHES + 1)), seq % (STROKE_BATCHES + 1)]
  return step === STROKE_BATCHES ? { turn, seq, op: 'undo' } : { ...batchAt(turn, stroke * STROKE_BATCHES + step), seq }
}

/** One room's ink: when each batch was sent, and how long it took to reach each of the others. */
function meterOf(sockets) {
  const [sent, delays] = [new Map(), []]
  for (const socket of sockets)
    socket.on('draw', ({ turn, seq }) => delays.push(performance.now() - sent.get(turn * 1000 + seq)))
  return {
    delays,
    owed: () => sent.size * (sockets.length - 1),
    async draw({ seat, turn, batches }, ...acknowledge) {
      const startMs = performance.now()
      for (let seq = 0; seq < batches; seq++) {
        await sleepUntil(startMs + (1000 * seq) / BATCHES_A_SECOND)
        sent.set(turn * 1000 + seq, performance.now())
        sockets[seat].emit('draw', batchOf(turn, seq), ...acknowledge)
      }
    },
  }
}

async function figuresOf(meters) {
  await sleep(SPARE_MS)
  const delays = meters.flatMap((meter) => meter.delays)
  const lost = meters.reduce((sum, meter) => sum + meter.owed(), 0) - delays.length
  return { p50: median(delays), p99: percentile(delays, 0.99), lost }
}

/** Plays a room's first turns as phones would, and gives them with the moment at which each began. */
function playRoom(pupils, meter) {
  const turns = []
  return new Promise((resolve) => {
    for (const [seat, { socket, id }] of pupils.entries()) {
      let seen = 0
      socket.offAny().on('view', ({ room, remainingMs }) => {
        const { phase, turn = 0 } = room.match?.game ?? {}
        if (turn === seen) return
        seen = turn
        if (phase.name === 'handshake') socket.emit('send next turn', { turn })
        if (phase.name !== 'draw' || phase.drawerId !== id || turns.length === TURNS) return
        const batches = Math.floor(((remainingMs - SPARE_MS) * BATCHES_A_SECOND) / 1000)
        const isLast = turns.push({ seat, turn, batches, atMs: performance.now() }) === TURNS
        void meter.draw(turns.at(-1), () => undefined).then(() => isLast && resolve(turns))
      })
    }
  })
}

async function onHost(dataDir, later) {
  const { url, token } = await (await startArcade(dataDir, later)).call('party.start', null)
  const teacher = await new Client(url, token).connect()
  later(() => teacher.close())
  await teacher.send('tv')
  await teacher.send('class', { action: 'arrange', rooms: ROOMS })
  await teacher.send('class', { action: 'settings', holymoly: { seconds: { role: 2, draw: TURN_SECONDS } } })

  let teacherBytes = 0
  teacher.socket.io.engine.on('packet', ({ data = '' }) => (teacherBytes += Buffer.byteLength(data)))
  const pupils = await times(ROOMS * SEATS, (number) => joinAs(url, `Pupil ${number}`))
  later(() => pupils.forEach((pupil) => pupil.close()))
  await teacher.until(() => teacher.view.overview.guests.filter(({ roomCode }) => roomCode).length === pupils.length)
  const teacherJoinKb = teacherBytes / 1000

  const rooms = teacher.view.overview.class.rooms.map(({ code }) => pupils.filter(({ room }) => room.code === code))
  const meters = rooms.map((room) => meterOf(room.map(({ socket }) => socket)))
  const playing = Promise.all(rooms.map((room, number) => playRoom(room, meters[number])))
  for (const client of [teacher, ...pupils]) client.frames = []
  teacher.socket.offAny()
  const looking = setInterval(() => teacher.socket.emit('look', {}), LOOK_EVERY_MS)
  await teacher.send('class', { action: 'start' })
  const turns = await playing
  clearInterval(looking)
  return { turns, teacherJoinKb, ...(await figuresOf(meters)) }
}

/** The same batches from the same seats, at the same moments. */
async function onRelay(turns, later) {
  const { url } = await startRelay(later)
  const meters = await times(ROOMS, async (room) => {
    const sockets = await times(SEATS, async (seat) => {
      const socket = io(url, {
        forceNew: true,
        transports: ['websocket'],
        auth: { room: `room ${room}`, by: `p${room}${seat}` },
      })
      later(() => socket.disconnect())
      await once(socket, 'connect')
      return socket
    })
    return meterOf(sockets)
  })
  const shiftMs = performance.now() + 2000 - Math.min(...turns.map(([{ atMs }]) => atMs))
  await times(ROOMS, async (room) => {
    for (const turn of turns[room]) {
      await sleepUntil(turn.atMs + shiftMs)
      await meters[room].draw(turn)
    }
  })
  return figuresOf(meters)
}

async function measure() {
  const pairs = []
  while (pairs.length < PAIRS) {
    const host = await inScratchWithCleanUp(onHost)
    pairs.push({ host, relay: await inScratchWithCleanUp((_, later) => onRelay(host.turns, later)) })
  }
  const typical = (read) => rounded(median(pairs.map(read)))
  return {
    p99Ratio: typical(({ host, relay }) => host.p99 / relay.p99),
    teacherJoinKb: typical(({ host }) => host.teacherJoinKb),
    lost: pairs.reduce((lost, { host }) => lost + host.lost, 0),
    p50Ms: typical(({ host }) => host.p50),
    p99Ms: typical(({ host }) => host.p99),
    relayP50Ms: typical(({ relay }) => relay.p50),
    relayP99Ms: typical(({ relay }) => relay.p99),
  }
}

export const lesson = { measure, atMost: { p99Ratio: 3, teacherJoinKb: 1000, lost: 0 } }
