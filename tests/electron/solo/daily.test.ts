import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { SOLO_RULES } from '../../../shared/catalog/solo'
import { dailySeed, dayOf } from '../../../shared/solo/daily'
import { newRun } from '../../../shared/solo/rules'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { readData, writeData } from '../../support/saves'
import { playOn, resume, startRun } from '../../support/solo'

const GAME = { game: 'friendspang' }
const scoresIn = async (ask, origin) =>
  (await ask('rankings.list', { ...GAME, mode: 'blitz', assisted: false, origin, offset: 0, limit: 9 })).entries.map(
    ({ score }) => score,
  )

it('ranks a day’s first attempt as daily and every later one as a challenge', async () => {
  const { ask, clock } = await openOwner()
  const day = dayOf(clock.date())
  const first = playOn(resume(await ask('daily.start', { ...GAME, day })), { thinkTicks: 200 })
  await ask('runs.finish', first.run)
  const again = await ask('daily.start', { ...GAME, day })
  expect([again.seed, again.origin]).toEqual([first.run.seed, 'challenge'])
  const second = playOn(resume(again))
  expect(await ask('runs.finish', { ...second.run, origin: 'daily' })).toBeNull()
  await ask('runs.finish', second.run)

  expect(await ask('daily.list')).toEqual([
    { ...GAME, day, onTheDay: true, score: first.summary.score, isFinished: true },
  ])
  expect(await scoresIn(ask, 'daily')).toEqual([first.summary.score])
  expect(await scoresIn(ask, 'challenge')).toEqual([second.summary.score])
  expect([await scoresIn(ask), await ask('rankings.best', GAME)]).toEqual([[], {}])
})

it('deals earlier days outside the streak, and none to come', async () => {
  const { arcade, ask } = await openOwner()
  await ask('daily.start', { ...GAME, day: '2026-06-01' })
  expect(await arcade.call('daily.start', { ...GAME, day: '2027-06-01' })).toMatchObject({ ok: false })
  expect(await ask('daily.list')).toEqual([
    { ...GAME, day: '2026-06-01', onTheDay: false, score: null, isFinished: false },
  ])
})

it('saves a daily board beside the player’s own game', async () => {
  const { ask } = await openOwner()
  const own = startRun('friendspang', 'classic', 'own').run
  const daily = await ask('daily.start', { ...GAME, day: '2026-06-01' })
  for (const run of [own, daily]) await ask('saves.put', run)
  expect((await ask('saves.get', GAME)).run).toEqual(own)
  expect((await ask('saves.get', { ...GAME, known: true, dailySeed: daily.seed })).run).toEqual(daily)
})

const tableOf = (ask, day) =>
  ask('rankings.list', { ...GAME, mode: 'blitz', assisted: false, origin: 'daily', day, offset: 0, limit: 9 })
const boardScores = async (ask) => (await ask('daily.list')).map(({ score }) => score)

async function playDay(ask, day) {
  const { run } = playOn(resume(await ask('daily.start', { ...GAME, day })), { thinkTicks: 200 })
  return (await ask('runs.finish', run)).entry
}

it('gives each day a table of its own, and opens on the newest', async () => {
  const { ask } = await openOwner()
  const [later, earlier] = [await playDay(ask, '2026-06-02'), await playDay(ask, '2026-06-01')]
  expect(await tableOf(ask)).toMatchObject({ entries: [later], day: '2026-06-02', days: ['2026-06-02', '2026-06-01'] })
  expect(await tableOf(ask, '2026-06-01')).toMatchObject({ entries: [{ ...earlier, place: 1 }], day: '2026-06-01' })
})

it('takes a deleted score off its board, keeps the try spent, and shows the score again if its entry returns', async () => {
  const { ask, clock, close, dataDir } = await openOwner()
  const day = dayOf(clock.date())
  const { id, score } = await playDay(ask, day)
  const withEntry = readData(dataDir, 'rankings.json')
  await ask('rankings.delete', { id })
  expect(await ask('daily.list')).toEqual([{ ...GAME, day, onTheDay: true, score: null, isFinished: true }])
  expect((await ask('daily.start', { ...GAME, day })).origin).toBe('challenge')
  await close()

  writeData(dataDir, 'rankings.json', withEntry)
  expect(await boardScores((await openOwner(dataDir)).ask)).toEqual([score])
})

it('keeps a try that has only just begun through a restart', async () => {
  const { ask, close, dataDir } = await openOwner()
  const run = await ask('daily.start', { ...GAME, day: '2026-06-01' })
  await close()
  expect(await (await openOwner(dataDir)).ask('daily.start', { ...GAME, day: '2026-06-01' })).toEqual(run)
})

it('keeps an unfinished board while another day’s and a challenge are played', async () => {
  const { ask } = await openOwner()
  const days = ['2026-06-01', '2026-06-02']
  const halves = []
  for (const day of days) {
    halves.push(playOn(resume(await ask('daily.start', { ...GAME, day })), { toTick: 400 }).run)
    await ask('saves.put', halves.at(-1))
  }
  await ask('saves.put', { ...startRun('friendspang', 'blitz', 'friend').run, origin: 'challenge' })
  expect(await Promise.all(days.map((day) => ask('daily.start', { ...GAME, day })))).toEqual(halves)
})

describe('what version 1.0 stored', () => {
  const releasedRun = (day) => ({
    ...newRun(SOLO_RULES.friendspang, 'blitz', dailySeed('friendspang', day)),
    origin: 'daily',
  })
  const DAYS = ['2026-06-01', '2026-06-02']

  /** Both boards were played long after their days. */
  function releasedFolder() {
    const dataDir = newFolder()
    const played = DAYS.map((day) => ({ day, ...playOn(resume(releasedRun(day)), { thinkTicks: 200 }) }))
    const scores = played.map(({ state }) => state.score)
    for (const { day, run } of played) writeData(dataDir, `runs/${day}.json`, run)
    const row = {
      ...GAME,
      mode: 'blitz',
      assisted: false,
      origin: 'daily',
      won: false,
      name: '',
      finishedAt: '2026-09-09T12:00:00.000Z',
    }
    const entries = DAYS.map((day, index) => ({ ...row, id: day, score: scores[index] }))
    writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
    writeData(
      dataDir,
      'daily.json',
      DAYS.map((day, index) => ({ ...GAME, day, onTheDay: false, score: scores[index] })),
    )
    return { dataDir, scores }
  }

  it.each([[[]], [['runs']], [['daily.json']]])('has each entry under its own day, with %j lost', async (lost) => {
    const { dataDir, scores } = releasedFolder()
    for (const name of lost) rmSync(join(dataDir, name), { recursive: true })
    const { ask } = await openOwner(dataDir)
    for (const day of DAYS) expect(await tableOf(ask, day)).toMatchObject({ day, entries: [{ id: day }] })
    expect(await boardScores(ask)).toEqual(lost.includes('daily.json') ? [] : scores)
  })

  it('has its unfinished board continued, and a try that was spent with no save given back', async () => {
    const dataDir = newFolder()
    const { run } = playOn(resume(releasedRun(DAYS[0])), { toTick: 400 })
    writeData(dataDir, 'saves/friendspang-known.json', { run })
    writeData(
      dataDir,
      'daily.json',
      DAYS.map((day) => ({ ...GAME, day, onTheDay: true, score: null })),
    )
    await (await openOwner(dataDir)).close()
    const { ask } = await openOwner(dataDir)
    expect(await ask('daily.start', { ...GAME, day: DAYS[0] })).toEqual(run)
    expect(await ask('daily.start', { ...GAME, day: DAYS[1] })).toEqual(releasedRun(DAYS[1]))
    expect(await ask('saves.get', { ...GAME, known: true })).toBeNull()
  })
})
