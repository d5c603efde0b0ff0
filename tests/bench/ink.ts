import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { joinAs } from '../support/client'
import { CLI, PARTY_LINE, run, serveFlags } from '../support/programs'
import { inScratchFolder, median, percentile, rounded, withCleanUp } from './measure'

const ROOMS = 12
const SEATS = 8
const BATCHES_A_SECOND = 30
const WARM_UP_BATCHES = 3 * BATCHES_A_SECOND
const SLICES = 10
const SLICE_BATCHES = BATCHES_A_SECOND
const PAIRS = 5

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))

/** Four points, close enough together that one turn's ink lasts the whole run. */
function batchAt(turn, seq) {
  const points = [0, 1, 2, 3].flatMap((step) => [500 + (step % 2), 500])
  return { turn, seq, op: seq === 0 ? 'start' : 'extend', points }
}

const product = {
  args: (dataDir) => [CLI, ...serveFlags(dataDir), '--party'],

  async openRoom(url, number) {
    const leader = await joinAs(url, `${number}-leader`)
    await leader.send('create room')
    await leader.send('settings', { holymoly: { seconds: { role: 2, draw: 120 } } })
    const others = await times(SEATS - 1, (seat) => joinAs(url, `${number}-${seat}`, leader.room.code))
    for (const other of others) await other.send('ready', { ready: true })
    await leader.send('start')
    const seats = [leader, ...others]
    await Promise.all(seats.map((seat) => seat.until(() => seat.phase?.name === 'draw')))

    // From here on the clients do the same work as the relay's, and take acknowledgements as the app does.
    for (const seat of seats) seat.socket.offAny()
    const drawer = seats.find((seat) => seat.id === leader.phase.drawerId).socket
    return {
      sockets: seats.map((seat) => seat.socket),
      draw: (seq) => drawer.emit('draw', batchAt(leader.game.turn, seq), () => undefined),
    }
  },
}

const relay = {
  args: () => [join(import.meta.dirname, 'relay.js')],

  async openRoom(url, number) {
    const sockets = await times(SEATS, async () => {
      const socket = io(url, { forceNew: true, transports: ['websocket'], auth: { room: `room ${number}` } })
      await once(socket, 'connect')
      return socket
    })
    return { sockets, draw: (seq) => sockets[0].emit('draw', batchAt(3, seq)) }
  },
}

/** Each room draws on its own beat, spread evenly across the frame. */
async function drawIn(rooms, from, count) {
  const start = performance.now()
  await times(ROOMS, async (number) => {
    const room = rooms[number]
    for (let batch = 0; batch < count; batch++) {
      await sleep(Math.max(0, start + ((batch + number / ROOMS) * 1000) / BATCHES_A_SECOND - performance.now()))
      room.sentAt[from + batch] = performance.now()
      room.draw(from + batch)
    }
  })
  await sleep(100)
}

async function startServer({ args, openRoom }, dataDir, later) {
  const reporter = new URL('report-cpu.js', import.meta.url).href
  const server = run(process.execPath, ['--import', reporter, ...args(dataDir)], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  later(() => server.stop())
  async function cpuMs() {
    server.child.send('cpu')
    const [{ user, system }] = await once(server.child, 'message')
    return (user + system) / 1000
  }
  return { url: await server.printed(PARTY_LINE), cpuMs, openRoom, roomsOpened: 0 }
}

export async function startServers(dataDir, later) {
  return [await startServer(product, dataDir, later), await startServer(relay, dataDir, later)]
}

async function openSide(server, later) {
  const { url, cpuMs, openRoom } = server
  const rooms = await times(ROOMS, async () => ({ ...(await openRoom(url, server.roomsOpened++)), sentAt: [] }))
  const delays = []
  for (const { sockets, sentAt } of rooms) {
    for (const socket of sockets) {
      later(() => socket.disconnect())
      socket.on('draw', ({ seq }) => seq >= WARM_UP_BATCHES && delays.push(performance.now() - sentAt[seq]))
    }
  }
  await drawIn(rooms, 0, WARM_UP_BATCHES)

  let cpu = 0
  return {
    async drawSlice(slice) {
      const before = await cpuMs()
      await drawIn(rooms, WARM_UP_BATCHES + slice * SLICE_BATCHES, SLICE_BATCHES)
      cpu += (await cpuMs()) - before
    },
    figures: () => ({
      p50: median(delays),
      p99: percentile(delays, 0.99),
      cpu,
      lost: ROOMS * (SEATS - 1) * SLICES * SLICE_BATCHES - delays.length,
    }),
  }
}

/** The two servers take turns a second at a time, so that a busy spell on the machine slows both alike. */
export const measurePair = (servers) =>
  withCleanUp(async (later) => {
    const sides = [await openSide(servers[0], later), await openSide(servers[1], later)]
    for (let slice = 0; slice < SLICES; slice++) for (const side of sides) await side.drawSlice(slice)
    return { product: sides[0].figures(), relay: sides[1].figures() }
  })

export async function figuresOf(nextPair) {
  const pairs = []
  while (pairs.length < PAIRS) pairs.push(await nextPair())
  const typical = (read) => rounded(median(pairs.map(read)))
  const ratio = (key) => typical((pair) => pair.product[key] / pair.relay[key])
  return {
    p50Ratio: ratio('p50'),
    p99Ratio: ratio('p99'),
    cpuRatio: ratio('cpu'),
    lost: pairs.reduce((lost, pair) => lost + pair.product.lost, 0),
    p50Ms: typical((pair) => pair.product.p50),
    p99Ms: typical((pair) => pair.product.p99),
    cpuMs: typical((pair) => pair.product.cpu),
    relayP50Ms: typical((pair) => pair.relay.p50),
    relayP99Ms: typical((pair) => pair.relay.p99),
    relayCpuMs: typical((pair) => pair.relay.cpu),
  }
}

const onNewServers = (dataDir) => withCleanUp(async (later) => measurePair(await startServers(dataDir, later)))

export const ink = {
  measure: () => figuresOf(() => inScratchFolder(onNewServers)),
  atMost: { p50Ratio: 1.5, p99Ratio: 2, cpuRatio: 1.5, lost: 0 },
}
