import { statSync } from 'node:fs'
import { join } from 'node:path'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { joinAs } from '../support/client'
import { playComputers } from '../support/computers'
import { writeData } from '../support/saves'
import { inScratchWithCleanUp, median, rounded, timed, withCleanUp } from './measure'
import { startArcade } from './servers'

const MATCHES = 3000
const PAIRS = 5

/** As version 1.0 stored them: three days among eight seats, whole, in one document. */
function releasedMatches() {
  const { result } = playComputers('results', { seats: 8 })
  return Array.from({ length: MATCHES }, (_, index) => ({
    ...{ id: `m${index}`, partyId: 'party', game: 'holymoly', result },
    finishedAt: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
    pictureIds: [1, 2, 3].map((day) => `m${index}-${day}`),
  }))
}

async function measure(dir, later) {
  const [dataDir, matches] = [join(dir, 'data'), releasedMatches()]
  writeData(dataDir, 'matches.json', matches)
  const bare = new Low(new JSONFile(join(dir, 'bare.json')), matches)
  const migrateMs = await withCleanUp(async (close) => (await timed(() => startArcade(dataDir, close)))[0])
  const [startMs, arcade] = await timed(() => startArcade(dataDir, later))
  const { value } = await arcade.timeCall('results.list', { game: 'holymoly', offset: 0, limit: 1 })
  if (value.total !== MATCHES) throw new Error(`${value.total} matches were migrated`)

  const { url } = (await arcade.timeCall('party.start', null)).value
  const leader = await joinAs(url, 'Ada')
  await leader.send('create room')
  await leader.send('settings', { play: 'race' })
  const other = await joinAs(url, 'Bo', leader.room.code)
  later(() => [leader, other].forEach((guest) => guest.close()))

  const pairs = []
  while (pairs.length < PAIRS) {
    await other.send('ready', { ready: true })
    await leader.send('start')
    await leader.until(() => leader.room.race?.phase === 'racing')
    const save = await arcade.time(() =>
      Promise.all([leader.send('stop'), leader.until(() => leader.room.race.phase === 'over')]),
    )
    const [bareSaveMs] = await timed(() => bare.write())
    pairs.push({ saveMs: save.ms, longestStallMs: save.stallMs, bareSaveMs })
  }
  const megabytes = (path) => rounded(statSync(path).size / 1e6)
  return {
    ...Object.fromEntries(Object.keys(pairs[0]).map((key) => [key, rounded(median(pairs.map((pair) => pair[key])))])),
    rowsMb: megabytes(join(dataDir, 'results.json')),
    bareMb: megabytes(join(dir, 'bare.json')),
    migrateMs: rounded(migrateMs),
    startMs: rounded(startMs),
  }
}

export const results = { measure: () => inScratchWithCleanUp(measure) }
