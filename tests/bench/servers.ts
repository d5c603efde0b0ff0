import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { ARCADE_LINE, CLI, PARTY_LINE, run, serveFlags } from '../support/programs'
import { timed } from './measure'

/** A stall shows only between two of the probe's ticks, so one must come before the work and one after. */
const PROBE_TICKS_MS = 5

function startProbed(args, later) {
  const probe = new URL('probe.js', import.meta.url).href
  const server = run(process.execPath, ['--import', probe, ...args], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
  later(() => server.stop())
  async function ask(question) {
    server.child.send(question)
    const [answer] = await once(server.child, 'message')
    return answer
  }
  return { printed: server.printed, ask }
}

async function startForGuests(args, later) {
  const { printed, ask } = startProbed(args, later)
  return { url: await printed(PARTY_LINE), cpuMs: () => ask('cpuMs'), peakMb: () => ask('peakMb') }
}

export const startHost = (dataDir, later) => startForGuests([CLI, ...serveFlags(dataDir), '--party'], later)
export const startAcknowledger = (later) => startForGuests([join(import.meta.dirname, 'acknowledger.js')], later)
export const startRelay = (later) => startForGuests([join(import.meta.dirname, 'relay.js')], later)

/** The built `oraksil serve`, called as the owner's browser calls it. */
export async function startArcade(dataDir, later) {
  const { printed, ask } = startProbed([CLI, ...serveFlags(dataDir)], later)
  const { origin, searchParams } = new URL(await printed(ARCADE_LINE))
  const socket = io(origin, { forceNew: true, transports: ['websocket'], auth: { key: searchParams.get('key') } })
  later(() => socket.disconnect())
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject))

  async function time(work) {
    await ask('watchStalls')
    await sleep(PROBE_TICKS_MS)
    const [ms, value] = await timed(work)
    await sleep(PROBE_TICKS_MS)
    return { value, ms, stallMs: await ask('longestStallMs') }
  }

  async function call(name, input) {
    const reply = await socket.emitWithAck('call', name, input)
    if (!reply.ok) throw new Error(`${name} failed: ${reply.error}`)
    return reply.value
  }
  return { time, call, timeCall: (name, input) => time(() => call(name, input)) }
}
