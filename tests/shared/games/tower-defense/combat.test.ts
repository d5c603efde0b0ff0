import { describe, expect, it } from 'vitest'
import { fireTowers } from '../../../../shared/games/tower-defense/combat'
import { at, defenseOn } from '../../../support/defense'
import { bestFreeCell } from '../../../support/defender'

/** Beside the Loop's top side, which runs along row 2 from column 2. */
const BESIDE = at(7, 3)

it.each(['power', 'speed', 'range'])('a %s tower reaches equally far on all sides', (type) => {
  const range = type === 'range' ? 4000 : 3000
  const fires = (across, down) => {
    const game = defenseOn('loop')
    const { x, y } = game.tower(at(7, 7), type)
    Object.assign(game.enemy(), { x: x + across, y: y + down })
    fireTowers(game.state, () => undefined)
    return game.state.shots.live.length === 1
  }
  const allRound = (a, b) => [1, -1].flatMap((x) => [1, -1].flatMap((y) => [fires(a * x, b * y), fires(b * x, a * y)]))
  expect([...allRound(range, 0), ...allRound(0.6 * range, 0.8 * range)]).not.toContain(false)
  expect([...allRound(range + 1, 0), ...allRound(0.6 * range, 0.8 * range + 1)]).not.toContain(true)
})

it.each([
  ['power', 10, 30],
  ['speed', 13, 20],
  ['range', 10, 20],
])('a %s tower of grade C fires %i times in ten seconds, for %i each', (type, shots, damage) => {
  const game = defenseOn('loop')
  const tower = game.tower(BESIDE, type)
  const enemy = game.enemy({ cells: 5 })
  for (let tick = 0; tick < 300; tick++) {
    enemy.travelled = 5000
    game.wait(1)
  }
  expect([game.heard('fired').length, tower.damageDealt, enemy.health]).toEqual([
    shots,
    shots * damage,
    1000 - shots * damage,
  ])
})

it.each([
  ['first', 7],
  ['last', 3],
  ['strongest', 4],
  ['nearest', 5],
])('aiming at the %s picks the right enemy', (aim, cells) => {
  const game = defenseOn('loop')
  game.tower(BESIDE)
  game.act({ type: 'aim', cell: BESIDE, aim })
  const ids = new Map(
    [5, 7, 3, 4, 20].map((each) => [each, game.enemy({ cells: each, health: each === 4 ? 900 : 500 }).id]),
  )
  game.wait(1)
  expect(game.state.shots.live[0].targetId).toBe(ids.get(cells))
})

describe('each type’s own use', () => {
  function firstHit(type, enemies) {
    const game = defenseOn('loop')
    const tower = game.tower(BESIDE, type)
    const crowd = enemies.map((each) => game.enemy(each))
    game.until(() => tower.damageDealt > 0)
    return { game, crowd, taken: crowd.map((enemy) => 1000 - enemy.health) }
  }

  it('power splashes those close to its target', () => {
    expect(firstHit('power', [{ cells: 6 }, { cells: 5 }, { cells: 4 }]).taken).toEqual([30, 10, 0])
  })

  it('speed slows its target for a while', () => {
    const { game, crowd } = firstHit('speed', [{ cells: 5 }])
    game.act({ type: 'sell', cell: BESIDE })
    const covered = (ticks) => -crowd[0].travelled + (game.wait(ticks), crowd[0].travelled)
    expect([covered(40), covered(40)]).toEqual([40 * 36, 40 * 46])
  })

  it('range does double to the heavy', () => {
    expect(['plain', 'heavy', 'boss'].map((kind) => firstHit('range', [{ cells: 5, kind }]).taken[0])).toEqual([
      20, 40, 40,
    ])
  })
})

it('towers waste no shot on an enemy that is as good as dead, and one that dies twice over pays once', () => {
  const game = defenseOn('loop', { gold: 150 })
  for (const cell of [BESIDE, BESIDE + 1, BESIDE - 1]) game.tower(cell, 'power')
  game.enemy({ cells: 5, health: 5 })
  game.enemy({ cells: 5, health: 5 })
  game.wait(29)
  expect([game.heard('fired').length, game.state.kills, game.state.gold]).toEqual([2, 2, 20])
  expect(game.state.towers.reduce((sum, tower) => sum + tower.damageDealt, 0)).toBe(10)
})

it.each(['merge', 'sell'])('a kill by a shot still pays after a %s of its tower, and credits no other', (type) => {
  const game = defenseOn('loop')
  for (const cell of [at(7, 5), at(0, 14), at(1, 14)]) game.tower(cell)
  game.enemy({ cells: 5, health: 20 })
  game.until(() => game.state.shots.live.length > 0)
  expect(game.act({ type, cell: at(7, 5) })).toBeNull()
  if (type === 'sell') game.tower(at(7, 5))
  const { gold } = game.state
  game.wait(10)
  expect([game.state.kills, game.state.gold - gold, game.playback.summary.score]).toEqual([1, 10, 10])
  expect(game.state.towers.filter((tower) => tower.damageDealt > 0)).toEqual([])
})

it('a kill by the tower that a merge has just made pays too', () => {
  const game = defenseOn('loop', { gold: 150 })
  for (const cell of [BESIDE, 0, 1]) game.tower(cell)
  game.act({ type: 'merge', cell: BESIDE })
  game.enemy({ cells: 5, health: 50 })
  game.wait(10)
  expect([game.state.gold, game.state.towers[0].damageDealt]).toEqual([10, 50])
})

describe('nothing is left behind', () => {
  it('by sold or merged towers: they fire no more, and their cells are free', () => {
    const game = defenseOn('loop')
    for (const cell of [BESIDE, BESIDE + 1, at(0, 14), BESIDE - 1]) game.tower(cell)
    game.act({ type: 'sell', cell: BESIDE - 1 })
    game.act({ type: 'merge', cell: at(0, 14) })
    const enemy = game.enemy({ cells: 3 })
    game.wait(60)
    expect([game.heard('fired'), enemy.health, game.state.towers.length]).toEqual([[], 1000, 1])
    for (const cell of [BESIDE - 1, BESIDE, BESIDE + 1])
      expect(game.tower(cell)).toMatchObject({ damageDealt: 0, invested: 50, aim: 'first' })
  })

  it('by a pooled enemy: it comes back as new, and a shot at its last life misses it', () => {
    const game = defenseOn('loop')
    game.tower(at(7, 5))
    const first = Object.assign(game.enemy({ cells: 5, kind: 'fast' }), { slowTicks: 30, slowPercent: 45 })
    game.wait(1)
    first.health = 0
    game.wait(1)
    expect(game.state.shots.live).toHaveLength(1)

    const second = game.enemy({ cells: 20 })
    expect(second).toBe(first)
    expect({ ...second, id: 0 }).toEqual(defenseOn('loop').enemy({ cells: 20 }))
    game.wait(20)
    expect([second.health, second.incoming, game.state.shots.live]).toEqual([1000, 0, []])
  })

  it('in the pools, which stay small through thousands of shots', () => {
    const game = defenseOn('maze')
    game.state.difficulty = 'easy'
    while (game.state.towers.length < 60) game.act({ type: 'draw', cell: bestFreeCell(game.state) })
    game.until(() => game.state.stage === 5)
    const { enemies, shots } = game.state
    expect([game.state.kills, game.heard('fired').length > 1500]).toEqual([120, true])
    expect([enemies.live, shots.live]).toEqual([[], []])
    expect(enemies.spare.length + shots.spare.length).toBeLessThan(70)
  })
})
