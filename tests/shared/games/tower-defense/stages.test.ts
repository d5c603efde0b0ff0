import { describe, expect, it } from 'vitest'
import { bossOf } from '../../../../shared/games/tower-defense/stages'
import { waveOf } from '../../../../shared/games/tower-defense/waves'
import { defenseOn } from '../../../support/defense'

it.each([
  ['loop', 100, 40, 50],
  ['maze', 200, 30, 40],
  ['field', 200, 30, 40],
])(
  'the %s starts with %i gold, and sends %i enemies, one a second, in a stage of %i seconds',
  (map, gold, count, seconds) => {
    const game = defenseOn(map)
    expect(game.state.tuning.maps[map].gold).toBe(gold)
    game.until(() => game.state.stage === 1)
    const spawned = Array.from({ length: seconds - 1 }, () => (game.wait(30), game.state.spawned))
    expect(spawned).toEqual(spawned.map((_, second) => Math.min(second + 1, count)))
    game.wait(29)
    expect(game.playback.summary.score).toBe(0)
    game.wait(1)
    expect([game.state.stage, game.playback.summary.score]).toEqual([2, 1000])
  },
)

it('the next stage can be called once all of this one has come, for no gold', () => {
  const { state, act, until } = defenseOn('loop', { gold: 0 })
  expect([act({ type: 'next' }), act({ type: 'next' }), state.stage]).toEqual([null, 'stillSpawning', 1])
  until(() => state.spawned === 40)
  expect([act({ type: 'next' }), state.stage, state.survived, state.gold, state.enemies.live.length]).toEqual([
    null,
    2,
    1,
    0,
    40,
  ])
})

it('the Loop is lost when 80 are alive', () => {
  const { state, until, playback } = defenseOn('loop')
  until(() => playback.summary.over)
  expect([state.ending, state.enemies.live.length, playback.summary]).toMatchObject([
    'overrun',
    80,
    { won: false, score: 1000 },
  ])
})

it.each(['maze', 'field'])('the %s is lost at the fiftieth leak', (map) => {
  const { state, until, heard, playback } = defenseOn(map)
  until(() => playback.summary.over)
  expect([state.ending, heard('leaked').length, state.kills]).toEqual(['outOfLives', 50, 0])
})

describe('the boss of stage 10', () => {
  function meetBoss(map) {
    const game = defenseOn(map, { gold: 0 })
    game.skipTo(10)
    game.wait(1)
    return game
  }

  it.each([
    ['loop', 'bossSurvived'],
    ['field', 'bossLeaked'],
  ])('ends the game if it is left alone on the %s', (map, ending) => {
    const { state, act, until, playback } = meetBoss(map)
    expect([act({ type: 'next' }), act({ type: 'retire' })]).toEqual(['bossAlive', 'notCleared'])
    until(() => playback.summary.over)
    expect([state.ending, playback.summary]).toMatchObject([ending, { won: false, score: 9000 }])
  })

  it('killed in the last tick is Clear, and the game waits to be finished', () => {
    const { state, act, wait, playback } = meetBoss('loop')
    wait(state.ticksLeft - 1)
    bossOf(state).health = 0
    wait(5000)
    expect([state.phase, playback.summary]).toMatchObject(['cleared', { over: false, won: true, score: 10_010 }])
    expect([act({ type: 'retire' }), playback.summary]).toMatchObject([null, { over: true, won: true, score: 10_010 }])
  })

  it('opens endless play, which stays won, gets ever harder, and has a boss every tenth stage', () => {
    const { state, act, wait, until, playback } = meetBoss('loop')
    bossOf(state).health = 0
    wait(1)
    act({ type: 'next' })
    until(() => playback.summary.over)
    expect([state.ending, playback.summary]).toMatchObject(['overrun', { won: true, score: 11_010 }])
    for (let stage = 1; stage < 60; stage++) {
      const [wave, later] = [waveOf(state, stage), waveOf(state, stage + 10)]
      expect([wave.kind === 'boss', later.kind, later.health > wave.health]).toEqual([
        stage % 10 === 0,
        wave.kind,
        true,
      ])
    }
  })
})
