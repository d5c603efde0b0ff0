import { join } from 'node:path'
import { joinAs } from '../support/client'
import { withThumbnails } from '../support/collections'
import { playComputers } from '../support/computers'
import { manyEntries, writeData } from '../support/saves'
import { inScratchFolder, median, rounded, timed, withCleanUp } from './measure'
import { startArcade } from './servers'

const SIZES = { many: 3000, few: 30 }
const PAIRS = 11
const MATCHES_A_PARTY = 6
const PAGE = { offset: 0, limit: 10 }
/** Each list's first page, as its screen asks for it. */
const LISTS = {
  gallery: ['gallery.list', { limit: 100 }],
  results: ['results.list', { game: 'holymoly', ...PAGE }],
  wins: ['wins.list', { game: 'holymoly', ...PAGE }],
  scores: ['rankings.list', { game: 'friendspang', mode: 'blitz', assisted: false, ...PAGE }],
  parties: ['parties.list', { limit: 32 }],
  search: ['gallery.list', { limit: 100, search: 'holymoly e' }],
}

/** The matches are left as version 1.0 stored them, three days among eight seats, and the app migrates them. */
async function fill(dataDir, count) {
  const { result } = playComputers('results', { seats: 8 })
  const players = result.players.map((player, seat) => ({ ...player, name: `Player ${seat}`, computer: undefined }))
  const matches = Array.from({ length: count }, (_, index) => ({
    ...{ id: `m${index}`, partyId: `p${Math.floor(index / MATCHES_A_PARTY)}`, game: 'holymoly' },
    result: { ...result, players },
    finishedAt: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
    pictureIds: [1, 2, 3].map((day) => `m${index}-${day}`),
  }))
  writeData(withThumbnails(dataDir, count), 'matches.json', matches)
  writeData(dataDir, 'rankings.json', { entries: manyEntries(count), clearedWins: [] })
  await withCleanUp(async (later) => {
    const { value } = await (await startArcade(dataDir, later)).timeCall(...LISTS.results)
    if (value.total !== count) throw new Error(`${value.total} of ${count} matches were migrated`)
  })
}

/** Stopping a race stores a result, its row and two scores. */
async function timeSave(arcade, later) {
  const { url } = await arcade.call('party.start', null)
  const leader = await joinAs(url, 'Ada')
  await leader.send('create room')
  await leader.send('settings', { play: 'race' })
  const other = await joinAs(url, 'Bo', leader.room.code)
  later(() => [leader, other].forEach((guest) => guest.close()))
  await other.send('ready', { ready: true })
  await leader.send('start')
  await leader.until(() => leader.room.race?.phase === 'racing')
  return arcade.time(() => Promise.all([leader.send('stop'), leader.until(() => leader.room.race.phase === 'over')]))
}

/** One launch, in which everything is done for the first time, with no cache to help. */
const launch = (dataDir) =>
  withCleanUp(async (later) => {
    const [start, arcade] = await timed(async () => {
      const started = await startArcade(dataDir, later)
      await started.call('rankings.best', { game: 'friendspang' })
      return started
    })
    const work = { save: await timeSave(arcade, later) }
    for (const [name, call] of Object.entries(LISTS)) work[name] = await arcade.timeCall(...call)
    const stall = Math.max(...Object.values(work).map(({ stallMs }) => stallMs))
    return { start, ...Object.fromEntries(Object.entries(work).map(([name, { ms }]) => [name, ms])), stall }
  })

async function measure(dir) {
  for (const [name, count] of Object.entries(SIZES)) await fill(join(dir, name), count)
  const pairs = []
  while (pairs.length < PAIRS)
    pairs.push({ many: await launch(join(dir, 'many')), few: await launch(join(dir, 'few')) })
  const each = (suffix, read) =>
    Object.fromEntries(
      Object.keys(pairs[0].few).map((key) => [key + suffix, rounded(median(pairs.map((pair) => read(pair, key))))]),
    )
  return {
    ...each('Ratio', ({ many, few }, key) => many[key] / few[key]),
    many: each('Ms', ({ many }, key) => many[key]),
    few: each('Ms', ({ few }, key) => few[key]),
  }
}

export const store = {
  measure: () => inScratchFolder(measure),
  atMost: { startRatio: 1.2, saveRatio: 2, galleryRatio: 1.5, stallRatio: 3 },
}
