import { describe, expect, it } from 'vitest'
import { SOLO_RULES } from '../../../../shared/catalog/solo'
import { TRICKS } from '../../../../shared/games/tower-defense/expedition-tuning'
import { PERKS, TOWER_PERKS } from '../../../../shared/games/tower-defense/perks'
import { mergeableTowers, statsOf } from '../../../../shared/games/tower-defense/towers'
import { TOWER_TYPES } from '../../../../shared/games/tower-defense/tuning'
import { unlockedBy } from '../../../../shared/games/tower-defense/unlocks'
import { readCode, writeCode } from '../../../../shared/solo/challenge'
import { racedModes } from '../../../../shared/solo/rules'
import { playDefense } from '../../../support/defender'
import { at, defenseOn } from '../../../support/defense'
import { explorer } from '../../../support/expedition'
import { startRun } from '../../../support/solo'

const DECK = ['chain', 'poison', 'wild', 'banner', 'gold']
const setOut = (map = 'loop', options = {}) => defenseOn(map, { deck: DECK, ...options })
const lost = ({ health, fullHealth }) => fullHealth - health

/** One shot from a tower by the Loop's first corner. */
function fireOnce(game, type) {
  const tower = game.tower(at(3, 3), type)
  game.until(() => game.heard('fired').length > 0)
  game.act({ type: 'sell', cell: tower.cell })
  game.until(() => game.state.shots.live.length === 0)
}

describe('the deck', () => {
  it.each([
    [['power', 'speed', 'range', 'chain', 'laser'], 'unknownTower'],
    [['power', 'speed', 'range', 'chain', '__proto__'], 'unknownTower'],
    [['power', 'speed', 'range', 'chain'], 'notFive'],
    [['power', 'speed', 'range', 'chain', 'chain'], 'notFive'],
    [['power', 'speed', 'range', 'chain', 'poison', 'poison'], 'notFive'],
  ])('%j is refused as %s', (towers, refusal) => {
    expect(startRun('tower-defense', 'loop-easy-expedition', '').act({ type: 'deck', towers })).toBe(refusal)
  })

  it('is waited for, is chosen once, and is all that is drawn or upgraded', () => {
    const playback = startRun('tower-defense', 'maze-easy-expedition', '')
    playback.extend(1000)
    expect([playback.state.stage, playback.act({ type: 'draw', cell: 0 })]).toEqual([0, 'chooseFirst'])
    const { act, state } = setOut()
    for (let cell = 0; cell < 30; cell++) act({ type: 'draw', cell })
    expect(new Set(state.towers.map(({ type }) => type))).toEqual(new Set(DECK))
    expect(act({ type: 'upgrade', upgrade: 'power' })).toBe('notInDeck')
    expect(act({ type: 'deck', towers: DECK })).toBe('nothingToChoose')
  })

  it('has no place in the classic game', () => {
    const { act } = defenseOn('loop')
    const actions = [
      { type: 'deck', towers: DECK },
      { type: 'perk', perk: 'sharp' },
      { type: 'upgrade', upgrade: 'chain' },
    ]
    expect(actions.map((action) => act(action))).toEqual(['nothingToChoose', 'nothingToChoose', 'notInDeck'])
  })

  it('grows by a tower with the first star and with each Clear', () => {
    const counts = [0, 1, 2, 3, 6, 9, 12].map((stars) => unlockedBy({ any: { stars, score: 0 } }).length)
    expect(counts).toEqual([5, 6, 6, 7, 8, 9, 10])
  })
})

describe('towers', () => {
  it('Chain jumps to three more, each time weaker, and over no wide gap', () => {
    const game = setOut()
    const enemies = [2, 1.5, 1, 0.5, 0, 20].map((cells) => game.enemy({ cells }))
    fireOnce(game, 'chain')
    expect(enemies.map(lost)).toEqual([18, 12, 8, 5, 0, 0])
  })

  it('Poison deals three times its shot again, through a shield, and is credited after it is sold', () => {
    const game = setOut()
    const enemy = Object.assign(game.enemy({ kind: 'shielded' }), { shield: 5 })
    fireOnce(game, 'poison')
    game.until(() => enemy.poison === 0)
    expect([lost(enemy), enemy.shield, game.state.dealt.poison]).toEqual([30, 4, 30])
  })

  it('only the best Banner beside a tower counts, and only while it stands', () => {
    const { tower, act, state } = setOut()
    const [near, far] = [tower(at(6, 6), 'power'), tower(at(9, 6), 'power')]
    tower(at(5, 5), 'banner')
    tower(at(7, 7), 'banner', 'A')
    const damages = () => [near, far].map((each) => statsOf(state, each).damage)
    expect(damages()).toEqual([55, 30])
    act({ type: 'sell', cell: at(7, 7) })
    expect(damages()).toEqual([40, 30])
  })

  it('a Hermit is weaker for each neighbour', () => {
    const { tower, state } = setOut()
    const hermit = tower(at(6, 6), 'hermit')
    expect(statsOf(state, hermit).damage).toBe(84)
    tower(at(7, 7))
    expect(statsOf(state, hermit).damage).toBe(76)
  })

  it('a Wild stands in for any twin, is spent last, and joins no two that differ', () => {
    const { tower, act, state } = setOut()
    const types = ['wild', 'chain', 'gold']
    types.forEach((type, cell) => tower(cell, type))
    expect([mergeableTowers(state).size, act({ type: 'merge', cell: 0 })]).toEqual([0, 'noTwins'])
    for (const cell of [10, 11]) tower(cell, 'chain')
    act({ type: 'merge', cell: 1 })
    expect(state.towers.map(({ cell }) => cell)).toEqual([0, 2, 1])
    tower(12, 'gold')
    expect(act({ type: 'merge', cell: 0, with: 12 })).toBeNull()
    expect(state.towers.map(({ grade }) => grade)).toEqual(['B', 'B'])
  })

  it('Gold pays as each stage starts, and a Sprout grows at its fourth', () => {
    const { tower, skipTo, state } = setOut()
    const [, sprout] = [tower(at(7, 7), 'gold', 'B'), tower(at(7, 8), 'sprout')]
    const before = state.gold
    skipTo(3)
    expect([state.gold - before, sprout.grade]).toEqual([19, 'C'])
    skipTo(5)
    expect([sprout.grade, DECK.includes(sprout.type)]).toEqual(['B', true])
  })
})

describe('enemies', () => {
  it('a flier ignores the Field’s walls, blocks no cell, and is out of Power’s reach', () => {
    const game = setOut('field')
    const flier = game.enemy({ kind: 'flying', cells: 3 })
    game.tower(at(4, 7), 'power', 'S')
    game.until(() => game.state.leaks === 1)
    expect([flier.route, flier.y, game.heard('fired')]).toEqual([game.state.flight, 7500, []])
  })

  it('a splitter leaves two that pay nothing', () => {
    const game = setOut()
    game.enemy({ kind: 'splitter', cells: 5 }).health = 0
    game.wait(1)
    expect(game.state.enemies.live).toMatchObject(Array(2).fill({ kind: 'splinter', health: 300, bounty: 0, y: 2500 }))
  })

  it('a healer mends those near it, but not itself, the poisoned or the far', () => {
    const game = setOut()
    const enemies = [{ kind: 'healer' }, {}, {}, { cells: 8 }].map((each) =>
      Object.assign(game.enemy(each), { health: 500 }),
    )
    enemies[2].poison = 10
    game.wait(1)
    expect(enemies.map(({ health }) => health)).toEqual([500, 560, 499, 500])
  })

  const EFFECTS = {
    dash: ({ boss }) => boss.dashTicks > 0,
    summon: ({ state }) => state.enemies.live.length === 4,
    freeze: ({ tower }) => tower.frozenTicks > 0,
    shell: ({ boss }) => boss.shield > 0,
    mend: ({ boss }) => boss.health > 1000,
  }

  it.each(TRICKS)('a boss warns two seconds before its %s', (trick) => {
    const game = setOut()
    const { state, heard, playback } = game
    state.plan[4].trick = trick
    game.skipTo(5)
    game.until(() => heard('warned').length > 0)
    const [warnedAt, boss] = [playback.tick, state.enemies.live[0]]
    game.wait(59)
    const tower = Object.assign(game.tower(at(10, 3)), { cooldownTicks: 30 })
    boss.health = 1000
    expect(EFFECTS[trick]({ state, boss, tower })).toBe(false)
    game.until(() => heard('tricked').length > 0)
    expect([playback.tick - warnedAt, EFFECTS[trick]({ state, boss, tower })]).toEqual([60, true])
  })

  it('come in another order each game, with a different boss in every fifth stage', () => {
    const plans = ['a', 'b', 'c'].map((seed) => setOut('maze', { seed }).state.plan)
    for (const plan of plans) {
      expect(plan.flatMap(({ kind }, index) => (kind === 'boss' ? index + 1 : []))).toEqual([5, 10, 15, 20])
      expect(new Set(plan.flatMap(({ trick }) => trick ?? [])).size).toBe(4)
    }
    expect(new Set(plans.map((plan) => plan.map(({ kind }) => kind).join())).size).toBe(3)
  })
})

describe('perks', () => {
  it('are offered three at a time, and the game waits for one of those', () => {
    const { skipTo, state, act, wait } = setOut()
    skipTo(4)
    wait(5000)
    expect([state.phase, state.stage, state.offer.length]).toEqual(['choosing', 3, 3])
    const other = PERKS.find((perk) => !state.offer.includes(perk))
    const tries = [{ type: 'next' }, ...['nothing', other, state.offer[0]].map((perk) => ({ type: 'perk', perk }))]
    expect(tries.map((action) => act(action))).toEqual(['chooseFirst', 'unknownPerk', 'notOffered', null])
    expect([state.phase, state.stage]).toEqual(['playing', 4])
  })

  it('are never those of a tower that was left behind', () => {
    const absent = TOWER_TYPES.filter((type) => !DECK.includes(type)).map((type) => TOWER_PERKS[type])
    const offered = Array.from({ length: 100 }, (_, seed) => {
      const { skipTo, state } = setOut('loop', { seed: String(seed) })
      skipTo(4)
      return state.offer
    })
    expect(PERKS.filter((perk) => !offered.flat().includes(perk))).toEqual(
      PERKS.filter((perk) => absent.includes(perk)),
    )
  })

  /** A game of every type against every kind, with this perk alone. */
  function gameWith(perk) {
    const game = setOut()
    const { state, act } = game
    for (const [index, type] of TOWER_TYPES.entries())
      game.tower(at(3 + (index % 5), 3 + (index > 4)), type, index % 2 ? 'A' : 'C')
    Object.assign(state, { phase: 'choosing', offer: [perk], gold: 0, survived: 2, stage: 2 })
    act({ type: 'perk', perk })
    return game
  }

  it('each change something', () => {
    const play = (perk) => {
      const game = gameWith(perk ?? 'receipt')
      const { state, act } = game
      // The plain game takes the one perk that does nothing at once, and gives it back.
      if (!perk) state.perks.receipt = 0
      const grown = state.towers.map(({ grade }) => grade)
      for (const kind of ['heavy', 'shielded', ...Array(8).fill('plain')]) game.enemy({ kind, health: 1500 })
      game.wait(300)
      game.enemy({ kind: 'flying', health: 1e6 })
      game.wait(200)
      state.gold += 5000
      for (let cell = 180; cell < 225; cell++) act({ type: 'draw', cell })
      for (let cell = 180; cell < 225; cell++) act({ type: 'merge', cell })
      act({ type: 'sell', cell: at(3, 3) })
      act({ type: 'upgrade', upgrade: 'chain' })
      game.skipTo(5)
      return JSON.stringify([grown, { ...state, perks: null }])
    }
    const plain = play(null)
    expect(PERKS.filter((perk) => play(perk) === plain)).toEqual([])
  })
})

it('a whole Expedition has six perks, gives its stars at 10, 15 and 20, and counts all its damage', () => {
  const playback = startRun('tower-defense', 'loop-easy-expedition', 'whole')
  const starsAt = {}
  playDefense(playback, explorer(), ({ survived }) => void (starsAt[playback.summary.stars] ??= survived))
  const { state, summary, run } = playback
  expect([starsAt, summary]).toMatchObject([
    { 0: 0, 1: 10, 2: 15 },
    { over: true, won: true, stars: 3 },
  ])
  expect(run.actions.filter(([, { type }]) => type === 'perk')).toHaveLength(6)
  const health = state.plan.reduce((sum, { kind, count, health }) => sum + (kind === 'healer' ? 0 : count * health), 0)
  expect(Object.values(state.dealt).reduce((sum, each) => sum + each)).toBeGreaterThan(0.8 * health)
})

it('scores for a stage that is called early', () => {
  const { act, wait, playback } = setOut()
  wait(150)
  act({ type: 'next' })
  expect(playback.summary.score).toBe(200)
})

it('has challenge codes, and is not raced', () => {
  const rules = SOLO_RULES['tower-defense']
  const challenge = { game: rules.id, mode: 'field-hard-expedition', rulesVersion: 1, seed: 'abc123' }
  expect(readCode(writeCode(rules, challenge), SOLO_RULES)).toEqual(challenge)
  expect(racedModes(rules)).toEqual(Object.keys(rules.modes).slice(0, 9))
})
