import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findPath } from '../../../../shared/games/tower-defense/astar'
import { routeWithTower } from '../../../../shared/games/tower-defense/building'
import { makeMaze } from '../../../../shared/games/tower-defense/maze'
import { wayAhead } from '../../../../shared/games/tower-defense/routes'
import { below, pick, seededRandom } from '../../../../shared/random'
import { at, defenseOn } from '../../../support/defense'
import { startRun } from '../../../support/solo'

const isStep = (a, b) => Math.abs((a % 15) - (b % 15)) + Math.abs(Math.floor(a / 15) - Math.floor(b / 15)) === 1
const isWalk = (path) => path.slice(1).every((cell, step) => isStep(path[step], cell))

/** How many cells the shortest path has, by breadth-first search. */
function shortestLength(from, to, isOpen) {
  const lengths = new Map([[from, 1]])
  for (const [cell, length] of lengths) {
    for (const next of [cell - 15, cell + 15, cell - 1, cell + 1]) {
      if (next >= 0 && next < 225 && isStep(cell, next) && isOpen(next) && !lengths.has(next))
        lengths.set(next, length + 1)
    }
  }
  return lengths.get(to)
}

it('A* is as short as breadth-first search on random maps, and finds no path where there is none', () => {
  const cell = fc.nat(224)
  const outcomes = new Set()
  const property = fc.property(fc.uuid(), fc.nat(45), cell, cell, (seed, wallPercent, from, to) => {
    const luck = seededRandom(seed)
    const open = Array.from({ length: 225 }, () => below(luck, 100) >= wallPercent)
    const { path } = findPath(from, to, (each) => open[each])
    expect(path?.length).toBe(shortestLength(from, to, (each) => open[each]))
    if (path)
      expect([path[0], path.at(-1), isWalk(path), path.slice(1).every((each) => open[each])]).toEqual([
        from,
        to,
        true,
        true,
      ])
    outcomes.add(path === null)
  })
  fc.assert(property, { seed: 2027, numRuns: 3000 })
  expect(outcomes.size).toBe(2)
})

it('the Loop is one ring, which an enemy circles for as long as it lives', () => {
  const game = defenseOn('loop')
  const { route } = game.state
  expect([route.length, new Set(route).size, isWalk([...route, route[0]])]).toEqual([40, 40, true])
  const enemy = game.enemy({ cells: 39.99 })
  game.wait(5)
  expect([enemy.x, enemy.y, game.state.leaks]).toEqual([2500 + 220, 2500, 0])
})

describe('a maze', () => {
  const mazes = Array.from({ length: 200 }, (_, seed) => makeMaze(seededRandom(`maze ${seed}`)))

  it('has a long, winding route that is the shortest of several ways', () => {
    for (const { route, carved, searched } of mazes) {
      const isOpen = (cell) => carved.includes(cell)
      const [entrance, exit] = [route[0], route.at(-1)]
      expect([isWalk(route), route.length]).toEqual([true, shortestLength(entrance, exit, isOpen)])
      expect(route.length).toBeGreaterThanOrEqual(37)
      expect(new Set(route.slice(1).map((cell, step) => cell - route[step])).size).toBeGreaterThanOrEqual(3)
      const canBeAvoided = (avoided) => shortestLength(entrance, exit, (cell) => isOpen(cell) && cell !== avoided)
      expect(route.slice(1, -1).some(canBeAvoided)).toBe(true)
      expect(searched.length).toBeGreaterThan(route.length)
    }
  })

  it('is a binary tree with three more doors, and new for each seed', () => {
    for (const { carved } of mazes) {
      const rooms = carved.filter((cell) => (cell % 15) % 2 === 1 && Math.floor(cell / 15) % 2 === 1)
      expect([rooms.length, carved.length]).toEqual([49, 49 + 48 + 3 + 2])
      expect(rooms.filter((room) => !carved.includes(room - 15) && !carved.includes(room + 1))).toEqual([at(13, 1)])
    }
    expect(new Set(mazes.map(({ route }) => route.join())).size).toBe(200)
  })

  it('is shown first, which can be skipped, and then takes a tower on every cell but its route', () => {
    const playback = startRun('tower-defense', 'maze-easy', 'opening')
    expect(playback.act({ type: 'draw', cell: 0 })).toBe('notYet')
    playback.extend(150)
    expect(playback.state).toMatchObject({ phase: 'playing', stage: 0, ticksLeft: 450 })

    const { state, act } = defenseOn('maze')
    const refusals = Array.from({ length: 225 }, (_, cell) => act({ type: 'draw', cell }))
    expect(refusals).toEqual(refusals.map((_, cell) => (state.route.includes(cell) ? 'onPath' : null)))
  })
})

describe('on the Field', () => {
  it('a tower turns the way, just as its preview showed, and selling it opens the way again', () => {
    const { state, tower, act } = defenseOn('field')
    const preview = routeWithTower(state, at(7, 7))
    expect(state.route).toHaveLength(15)
    tower(at(7, 7))
    expect([state.route, state.route.length]).toEqual([preview, 17])
    act({ type: 'sell', cell: at(7, 7) })
    expect(state.route).toHaveLength(15)
  })

  it('a tower that would seal the way, trap an enemy or stand on one is refused at no cost', () => {
    const { state, tower, enemy, act } = defenseOn('field')
    enemy({ cells: 9.5 })
    for (let row = 0; row < 14; row++) tower(at(3, row))
    for (const cell of [at(8, 7), at(9, 6), at(10, 6), at(9, 8), at(10, 8)]) tower(cell)
    const before = JSON.stringify(state)
    const cells = [at(3, 14), at(11, 7), at(9, 7), at(10, 7), at(0, 7), at(14, 7), at(3, 0)]
    expect(cells.map((cell) => act({ type: 'draw', cell }))).toEqual([
      'wouldSeal',
      'wouldTrap',
      'enemyThere',
      'enemyThere',
      'onPath',
      'onPath',
      'occupied',
    ])
    expect(JSON.stringify(state)).toBe(before)
  })

  it('whatever is built and sold, every enemy has a shortest way out, and never jumps or walks through a tower', () => {
    for (let seed = 0; seed < 12; seed++) {
      const { state, act, wait, skipTo } = defenseOn('field', { gold: 1e6 })
      const luck = seededRandom(`walls ${seed}`)
      skipTo(9)
      for (let turn = 0; turn < 250; turn++) {
        const places = state.enemies.live.map(({ id, x, y }) => ({ id, x, y }))
        if (turn % 5 === 4) act({ type: pick(luck, ['sell', 'merge']), cell: pick(luck, state.towers).cell })
        else act({ type: 'draw', cell: turn % 2 ? below(luck, 225) : pick(luck, state.route.slice(1, -1)) })
        wait(2)
        const isOpen = (cell) => !state.towers.some((tower) => tower.cell === cell)
        const isShortest = (way) =>
          way.every(isOpen) && isWalk(way) && way.length === shortestLength(way[0], at(14, 7), isOpen)
        if (turn % 10 === 0)
          expect([state.route, ...state.enemies.live.map((each) => wayAhead(each).slice(1))].every(isShortest)).toBe(
            true,
          )
        for (const { id, x, y } of places) {
          const now = state.enemies.live.find((each) => each.id === id) ?? { x, y }
          expect(Math.abs(now.x - x) + Math.abs(now.y - y)).toBeLessThanOrEqual(2 * 46)
        }
      }
    }
  })
})
