import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mergeableTowers, statsOf } from '../../../../shared/games/tower-defense/towers'
import { GRADES, MAP_IDS, CLASSIC_DECK } from '../../../../shared/games/tower-defense/tuning'
import { at, defenseOn } from '../../../support/defense'
import { playOn, startRun } from '../../../support/solo'

const cells = (state) => state.towers.map((tower) => tower.cell).sort((a, b) => a - b)

it.each([0, 3])('a draw costs 50, and follows the odds that are shown at luck %i', (level) => {
  const { state, playback } = defenseOn('loop', { gold: 1e6 })
  state.levels.luck = level
  const tally = { C: 0, B: 0, A: 0, S: 0, power: 0, speed: 0, range: 0 }
  for (let draw = 0; draw < 10_000; draw++) {
    playback.act({ type: 'draw', cell: 0 })
    const { grade, type } = state.towers.pop()
    for (const key of [grade, type]) tally[key]++
  }
  const odds = level === 0 ? [89, 9, 2, 0] : [58, 33, 8, 1]
  expect(Object.values(state.tuning.luck[level].odds)).toEqual(odds)
  GRADES.forEach((grade, index) => expect(Math.abs(tally[grade] / 100 - odds[index])).toBeLessThan(1))
  for (const type of CLASSIC_DECK) expect(Math.abs(tally[type] - 3333)).toBeLessThan(150)
  expect(state.gold).toBe(1e6 - 500_000)
})

it('two players on one seed draw the same towers, wherever they build and whatever they merge', () => {
  const drawn = (firstCell, merges) => {
    const { act, heard } = defenseOn('loop', { seed: 'shared' })
    for (let cell = firstCell; cell < firstCell + 15; cell++) {
      act({ type: 'draw', cell })
      if (merges) act({ type: 'merge', cell })
    }
    return [heard('drawn').map(({ tower }) => tower.type + tower.grade), heard('merged').length > 0]
  }
  expect(drawn(15, true)).toEqual([drawn(0, false)[0], true])
})

describe('a merge', () => {
  function withTwins() {
    const game = defenseOn('loop')
    for (const column of [0, 5, 7, 9, 14]) game.tower(at(column, 0), 'speed')
    game.tower(at(6, 0), 'power')
    game.tower(at(8, 0), 'speed', 'B')
    return game
  }

  it('takes the two nearest twins, and leaves a tower of the next grade on the chosen cell', () => {
    const { state, act } = withTwins()
    const gold = state.gold
    act({ type: 'aim', cell: 7, aim: 'strongest' })
    expect(act({ type: 'merge', cell: 7 })).toBeNull()
    expect([cells(state), state.gold]).toEqual([[0, 6, 7, 8, 14], gold])
    expect(state.towers.at(-1)).toMatchObject({ cell: 7, grade: 'B', invested: 150, aim: 'strongest' })
  })

  it('takes a twin that was dragged onto it, however far that is', () => {
    const { state, act } = withTwins()
    act({ type: 'merge', cell: 7, with: 14 })
    expect(cells(state)).toEqual([0, 6, 7, 8, 9])
  })

  it('is marked on just the towers that have two twins, below the top grade', () => {
    const { state, tower } = withTwins()
    for (const column of [0, 1, 2]) tower(at(column, 14), 'range', 'S')
    expect([...mergeableTowers(state)].map(({ cell }) => cell)).toEqual([0, 5, 7, 9, 14])
  })

  it('is refused with the reason', () => {
    const { act, tower } = withTwins()
    for (const column of [0, 1, 2]) tower(at(column, 14), 'range', 'S')
    const merges = [
      { cell: 1 },
      { cell: 6 },
      { cell: 7, with: 6 },
      { cell: 7, with: 8 },
      { cell: 7, with: 7 },
      { cell: at(0, 14) },
    ]
    expect(merges.map((merge) => act({ type: 'merge', ...merge }))).toEqual([
      'noTower',
      'noTwins',
      'notTwin',
      'notTwin',
      'notTwin',
      'topGrade',
    ])
  })

  it('gives any type, and each is worth more than three of its own that went in', () => {
    const types = Array.from({ length: 20 }, (_, seed) => {
      const { state, act, tower } = defenseOn('loop', { seed: `merge ${seed}` })
      for (const cell of [0, 1, 2]) tower(cell)
      act({ type: 'merge', cell: 0 })
      return state.towers[0].type
    })
    expect(new Set(types)).toEqual(new Set(CLASSIC_DECK))

    const rate = (type, grade) => {
      const { damage, cooldownTicks } = statsOf(defenseOn('loop').state, { type, grade })
      return damage / cooldownTicks
    }
    for (const type of CLASSIC_DECK)
      for (const step of [0, 1, 2]) expect(rate(type, GRADES[step + 1]) / rate(type, GRADES[step])).toBeGreaterThan(3.7)
  })
})

it('selling returns 60% of all the gold that went into a tower, once', () => {
  const { state, act, tower } = defenseOn('loop', { gold: 200 })
  for (const cell of [0, 1, 2]) tower(cell)
  tower(3, 'power', 'A')
  act({ type: 'merge', cell: 0 })
  const goldAfter = (cell) => [act({ type: 'sell', cell }), state.gold]
  expect([0, 0, 1, 3].map(goldAfter)).toEqual([
    [null, 90],
    ['noTower', 90],
    ['noTower', 90],
    [null, 120],
  ])
})

it('an upgrade raises one type’s damage at a rising price, and luck stops at its top level', () => {
  const { state, act } = defenseOn('loop', { gold: 250 })
  const buy = (upgrade) => act({ type: 'upgrade', upgrade })
  expect([buy('power'), buy('power'), buy('power'), act({ type: 'draw', cell: 0 }), state.gold]).toEqual([
    null,
    null,
    'noGold',
    'noGold',
    0,
  ])
  expect(CLASSIC_DECK.map((type) => statsOf(state, { type, grade: 'C' }).damage)).toEqual([42, 20, 20])
  state.gold = 1400
  expect([buy('luck'), buy('luck'), buy('luck'), buy('luck'), state.gold]).toEqual([null, null, null, 'topLevel', 0])
})

it('no sequence of actions makes gold from nothing', () => {
  const property = fc.property(
    fc.constantFrom(...MAP_IDS),
    fc.uuid(),
    fc.constantFrom(1, 2, 4),
    (map, seed, wildOneIn) => {
      const playback = startRun('tower-defense', `${map}-easy`, seed)
      const { state } = playback
      state.gold = 1500
      const worth = () => state.gold + state.towers.reduce((sum, tower) => sum + tower.invested, 0)
      let [allowed, isSound] = [worth(), true]
      function afterTick() {
        isSound &&= state.gold >= 0 && worth() <= allowed + state.kills * (map === 'loop' ? 10 : 20)
        // What was lost to a sale or an upgrade can never come back.
        allowed = worth() - state.kills * (map === 'loop' ? 10 : 20)
      }
      playOn(playback, { toTick: 1500, thinkTicks: 3, wildOneIn, afterTick })
      expect([isSound, playback.played > 5]).toEqual([true, true])
    },
  )
  fc.assert(property, { seed: 2027, numRuns: 90 })
})
