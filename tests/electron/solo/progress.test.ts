import { expect, it } from 'vitest'
import { STAGES } from '../../../shared/games/friendspang/stages'
import { openOwner } from '../../support/arcade'
import { JOURNEY_BOTS, playStage } from '../../support/journey'
import { readData } from '../../support/saves'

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
