import { openSides } from './ink-rooms'
import { inScratchWithCleanUp, median, rounded } from './measure'
import { startHost, startRelay } from './servers'

const PAIRS = 5
const TURNS = 8

/** The two servers take turns a second at a time, so that a busy spell on the machine slows both alike. */
export async function measurePair({ host, relay }, turns, alongsideHost) {
  for (let turn = 0; turn < turns; turn++) {
    await host.drawSecond(alongsideHost)
    await relay.drawSecond()
  }
  return { host: host.takeFigures(), relay: relay.takeFigures() }
}

export async function figuresOf(nextPair) {
  const pairs = []
  while (pairs.length < PAIRS) pairs.push(await nextPair())
  const typical = (read) => rounded(median(pairs.map(read)))
  const ratio = (key) => typical(({ host, relay }) => host[key] / relay[key])
  const lostBy = (side) => pairs.reduce((lost, pair) => lost + pair[side].lost, 0)
  return {
    p50Ratio: ratio('p50'),
    p99Ratio: ratio('p99'),
    cpuRatio: ratio('cpu'),
    lost: lostBy('host'),
    p50Ms: typical(({ host }) => host.p50),
    p99Ms: typical(({ host }) => host.p99),
    cpuMs: typical(({ host }) => host.cpu),
    relayP50Ms: typical(({ relay }) => relay.p50),
    relayP99Ms: typical(({ relay }) => relay.p99),
    relayCpuMs: typical(({ relay }) => relay.cpu),
    relayLost: lostBy('relay'),
  }
}

async function onNewServers(dataDir, later) {
  return measurePair(await openSides(await startHost(dataDir, later), await startRelay(later), later), TURNS)
}

export const ink = {
  measure: () => figuresOf(() => inScratchWithCleanUp(onNewServers)),
  atMost: { p50Ratio: 1.2, p99Ratio: 1.5, cpuRatio: 1.4, lost: 0 },
}
