import { expect, it } from 'vitest'
import { dayOf } from '../../../shared/solo/daily'
import { openOwner } from '../../support/arcade'
import { playOn, resume, startRun } from '../../support/solo'

const GAME = { game: 'friendspang' }
const scoresIn = async (ask, origin) =>
  (await ask('rankings.list', { ...GAME, mode: 'blitz', assisted: false, origin, offset: 0, limit: 9 })).entries.map(
    ({ score }) => score,
  )

it('ranks a day’s first attempt as daily and every later one as a challenge, whatever it claims', async () => {
  const { ask, clock } = await openOwner()
  const day = dayOf(clock.date())
  const first = playOn(resume(await ask('daily.start', { ...GAME, day })), { thinkTicks: 200 })
  await ask('runs.finish', first.run)
  const again = await ask('daily.start', { ...GAME, day })
  expect([again.seed, again.origin]).toEqual([first.run.seed, 'challenge'])
  const second = playOn(resume({ ...again, origin: 'daily' }))
  await ask('runs.finish', second.run)

  expect(await ask('daily.list')).toEqual([{ ...GAME, day, onTheDay: true, score: first.summary.score }])
  expect(await scoresIn(ask, 'daily')).toEqual([first.summary.score])
  expect(await scoresIn(ask, 'challenge')).toEqual([second.summary.score])
  expect([await scoresIn(ask), await ask('rankings.best', GAME)]).toEqual([[], {}])
})

it('deals earlier days outside the streak, and none to come', async () => {
  const { arcade, ask } = await openOwner()
  await ask('daily.start', { ...GAME, day: '2026-06-01' })
  expect(await arcade.call('daily.start', { ...GAME, day: '2027-06-01' })).toMatchObject({ ok: false })
  expect(await ask('daily.list')).toEqual([{ ...GAME, day: '2026-06-01', onTheDay: false, score: null }])
})

it('saves a daily board beside the player’s own game', async () => {
  const { ask } = await openOwner()
  const own = startRun('friendspang', 'classic', 'own').run
  const daily = await ask('daily.start', { ...GAME, day: '2026-06-01' })
  for (const run of [own, daily]) await ask('saves.put', run)
  expect((await ask('saves.get', GAME)).run).toEqual(own)
  expect((await ask('saves.get', { ...GAME, known: true })).run).toEqual(daily)
})
