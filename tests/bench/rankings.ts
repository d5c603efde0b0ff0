import { join } from 'node:path'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { manyEntries, writeData } from '../support/saves'
import { finishedRun } from '../support/solo'
import { inScratchWithCleanUp, median, rounded, timed, withCleanUp } from './measure'
import { startArcade } from './servers'

const PAIRS = 9
const ENTRIES = 10_000
const TABLE = { game: 'friendspang', mode: 'blitz', assisted: false, offset: 0, limit: 10 }

const startMsOf = (dataDir) => withCleanUp(async (later) => (await timed(() => startArcade(dataDir, later)))[0])

async function measurePair(dir, later, index) {
  const [fullDir, emptyDir] = [join(dir, 'full'), join(dir, 'empty')]
  const entries = manyEntries(ENTRIES)
  writeData(fullDir, 'rankings.json', { entries, clearedWins: [] })
  writeData(dir, 'bare.json', { entries, clearedWins: [] })
  const { run } = finishedRun(`rankings ${index}`)

  const bare = new Low(new JSONFile(join(dir, 'bare.json')), null)
  await bare.read()
  const [bareAddMs] = await timed(() => bare.update(({ data }) => data.entries.push(entries[0])))

  // A folder's first launch may make or migrate its files, which no later one does.
  for (const dataDir of [emptyDir, fullDir]) await startMsOf(dataDir)
  const emptyStartMs = await startMsOf(emptyDir)
  const [startMs, arcade] = await timed(() => startArcade(fullDir, later))

  const list = await arcade.timeCall('rankings.list', TABLE)
  if (list.value.total !== ENTRIES) throw new Error(`The table has ${list.value.total} entries`)
  const add = await arcade.timeCall('runs.finish', run)
  if (!add.value?.isStored) throw new Error('The run was not stored')
  return { startMs, emptyStartMs, addMs: add.ms, bareAddMs, listMs: list.ms, longestStallMs: add.stallMs }
}

async function measure() {
  const pairs = []
  while (pairs.length < PAIRS)
    pairs.push(await inScratchWithCleanUp((dir, later) => measurePair(dir, later, pairs.length)))
  return Object.fromEntries(Object.keys(pairs[0]).map((key) => [key, rounded(median(pairs.map((pair) => pair[key])))]))
}

export const rankings = { measure }
