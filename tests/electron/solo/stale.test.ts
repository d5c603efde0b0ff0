import { describe, expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { readData } from '../../support/saves'
import { playOn, resume, startRun } from '../../support/solo'

const playedTo = (run, toTick, thinkTicks = 20) => playOn(resume(run), { toTick, thinkTicks, wildOneIn: 1e9 }).run

describe.each([
  ['friendspang', 'blitz'],
  ['2048', 'even-4'],
])('a stale screen of %s', (game, mode) => {
  const older = playedTo(startRun(game, mode, 'tabs').run, 200)
  const newer = playedTo(older, 500)
  const saved = async (ask, known) => (await ask('saves.get', { game, known }))?.run ?? null

  async function openAfter(...runs) {
    const owner = await openOwner()
    for (const run of runs) expect(await owner.ask('saves.put', run)).toBe(true)
    return owner
  }

  it('cannot save over a newer run, however far it plays on by itself', async () => {
    const { ask } = await openAfter(older, newer)
    for (const run of [older, playedTo(older, 700, 33)]) expect(await ask('saves.put', run)).toBe('stale')
    expect(await saved(ask)).toEqual(newer)
  })

  it('cannot end the newer run by finishing its own', async () => {
    const { ask } = await openAfter(older, newer)
    expect(await ask('runs.finish', playedTo(older, Infinity, 33))).toBeNull()
    expect([await saved(ask), await ask('rankings.latest', {})]).toEqual([newer, null])
  })

  it('cannot bring back a finished run, or rank it a second time', async () => {
    const { ask, dataDir } = await openAfter(older)
    await ask('runs.finish', playedTo(newer, Infinity))
    expect(await ask('saves.put', older)).toBe('stale')
    expect(await ask('runs.finish', playedTo(older, Infinity, 33))).toBeNull()
    expect([await saved(ask), readData(dataDir, 'rankings.json').entries.length]).toEqual([null, 1])
  })

  it('cannot start a game over a save that it has not seen', async () => {
    const { ask } = await openAfter(older, newer)
    const { run } = startRun(game, mode, 'next')
    expect(await ask('saves.put', run)).toBe('stale')
    for (const inPlaceOf of [[], [older]])
      expect(await ask('saves.start', { run, inPlaceOf })).toMatchObject({ inTheWay: { run: newer } })
    await ask('saves.start', { run, inPlaceOf: [newer] })
    expect(await saved(ask)).toMatchObject(run)
  })

  it('cannot save over a second go at the same challenge', async () => {
    const { ask } = await openOwner()
    const run = { ...startRun(game, mode, 'friend').run, origin: 'challenge' }
    const first = playedTo((await ask('saves.start', { run, inPlaceOf: [] })).run, 300)
    const second = (await ask('saves.start', { run, inPlaceOf: [first] })).run
    expect(await ask('saves.put', first)).toBe('stale')
    expect(await saved(ask, true)).toEqual(second)
  })
})

it('does not take idling in a game with no clock for playing on', async () => {
  const { ask } = await openOwner()
  const run = playedTo(startRun('2048', 'even-4', 'idle').run, 200)
  await ask('saves.put', { ...run, ticks: run.ticks + 60 })
  expect(await ask('saves.put', playedTo(run, run.ticks + 30))).toBe(true)
})
