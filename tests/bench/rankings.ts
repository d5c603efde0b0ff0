import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { openArcade } from '../../electron/arcade/arcade'
import { systemClock } from '../../electron/system/clock'
import { manyEntries, writeData } from '../support/saves'
import { finishedRun } from '../support/solo'
import { inScratchFolder, median, rounded } from './measure'

const PAIRS = 9
const TABLE = { game: 'friendspang', mode: 'blitz', assisted: false, offset: 0, limit: 10 }

async function timed(work) {
  const startMs = performance.now()
  const result = await work()
  return [performance.now() - startMs, result]
}

async function measurePair(dataDir, index) {
  const entries = manyEntries(10_000)
  for (const file of ['rankings.json', 'bare.json']) writeData(dataDir, file, { entries, clearedWins: [] })
  const { run } = finishedRun(`rankings ${index}`)

  const bare = new Low(new JSONFile(join(dataDir, 'bare.json')), null)
  const [bareOpenMs] = await timed(() => bare.read())
  const [bareAddMs] = await timed(() => bare.update(({ data }) => data.entries.push(entries[0])))

  const [openMs, arcade] = await timed(() =>
    openArcade({ data: dataDir, port: 0, bind: '127.0.0.1' }, dataDir, systemClock),
  )
  const [listMs] = await timed(() => arcade.ask('rankings.list', TABLE))
  const stalls = monitorEventLoopDelay({ resolution: 1 })
  stalls.enable()
  await sleep(5)
  const [addMs] = await timed(() => arcade.ask('runs.finish', run))
  stalls.disable()
  await arcade.close()
  return { openMs, bareOpenMs, addMs, bareAddMs, listMs, longestStallMs: stalls.max / 1e6 }
}

async function measure() {
  const pairs = []
  for (let index = 0; index < PAIRS; index++) pairs.push(await inScratchFolder((dir) => measurePair(dir, index)))
  return Object.fromEntries(Object.keys(pairs[0]).map((key) => [key, rounded(median(pairs.map((pair) => pair[key])))]))
}

export const rankings = { measure }
