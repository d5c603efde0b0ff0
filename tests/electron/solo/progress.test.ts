import { expect, it } from 'vitest'
import { STAGES } from '../../../shared/games/friendspang/stages'
import { openOwner } from '../../support/arcade'
import { playDefense } from '../../support/defender'
import { explorer } from '../../support/expedition'
import { JOURNEY_BOTS, playStage } from '../../support/journey'
import { readData } from '../../support/saves'
import { startRun } from '../../support/solo'

const GAME = { game: 'friendspang' }
const wins = (stage) =>
  ['a', 'b', 'c', 'd']
    .map((seed) => playStage(STAGES[stage], seed, JOURNEY_BOTS.sensible))
    .filter(({ won }) => won)
    .sort((a, b) => a.score - b.score)

it('keeps a stage’s best win with its run, through deleting its score and a restart', async () => {
  const { ask, arcade, dataDir } = await openOwner()
  const [worst, middle, best] = wins('journey-1')
  for (const { run } of [worst, best, middle]) {
    const { entry } = await ask('runs.finish', run)
    await ask('rankings.delete', { id: entry.id })
  }
  await arcade.close()
  const again = await openOwner(dataDir)
  expect(await again.ask('progress.get', GAME)).toEqual({ 'journey-1': { stars: best.stars, score: best.score } })
  expect(readData(dataDir, 'progress.json')[0].run).toEqual(best.run)
})

it('gives no star for a challenge, or for a stage that is still locked', async () => {
  const { ask } = await openOwner()
  await ask('runs.finish', { ...wins('journey-1')[0].run, origin: 'challenge' })
  await ask('runs.finish', wins('journey-2')[0].run)
  expect(await ask('progress.get', GAME)).toEqual({})
})

it('keeps a mode’s most stars, even beside a higher score with fewer', async () => {
  const { ask } = await openOwner()
  const endedAfter = (stage, calls) => {
    const playback = startRun('tower-defense', 'loop-easy-expedition', 'whole')
    const bot = explorer()
    const choose = (state) => bot(state) ?? (calls ? { type: 'next' } : null)
    playDefense(playback, choose, ({ survived }) => survived === stage).cutOff()
    return playback
  }
  const [further, hastier] = [endedAfter(15, false), endedAfter(14, true)]
  expect(hastier.summary.score).toBeGreaterThan(further.summary.score)
  for (const { run } of [further, hastier]) await ask('runs.finish', run)
  expect(await ask('progress.get', { game: 'tower-defense' })).toEqual({
    'loop-easy-expedition': { stars: 2, score: further.summary.score },
  })
})

it.each([
  ['deck', { towers: ['power', 'speed', 'range', 'chain', 'laser'] }, 'unknownTower'],
  ['perk', { perk: 'wishes' }, 'unknownPerk'],
])('refuses a run whose %s does not exist, with the reason', async (type, change, reason) => {
  const { ask, arcade } = await openOwner()
  const { run } = playDefense(startRun('tower-defense', 'loop-easy-expedition', 'changed'), explorer())
  Object.assign(run.actions.find(([, action]) => action.type === type)[1], change)
  expect((await arcade.call('runs.finish', run)).error).toContain(reason)
  expect(await ask('progress.get', { game: 'tower-defense' })).toEqual({})
})
