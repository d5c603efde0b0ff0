import { describe, expect, it } from 'vitest'
import { SOLO_RULES } from '../../../../shared/catalog/solo'
import { goalsOf } from '../../../../shared/games/friendspang/journey'
import { findMatches } from '../../../../shared/games/friendspang/lines'
import { friendsPang } from '../../../../shared/games/friendspang/rules'
import { STAGES, stageSchema } from '../../../../shared/games/friendspang/stages'
import { kindsOf } from '../../../../shared/games/friendspang/state'
import { readCode, writeCode } from '../../../../shared/solo/challenge'
import { verify } from '../../../../shared/solo/verify'
import { JOURNEY_BOTS, playStage } from '../../../support/journey'

const PLAIN = '.......'
const at = (row, column) => 7 * row + column

function verdictOf(run) {
  const steps = verify(run, SOLO_RULES)
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}

/** A stage of those rows, on which one swap lines up kind 6 in the top row's first three cells. No refill is of that kind. */
function staged(rows, more = {}) {
  const board = Array.from({ length: 7 }, (_, row) => rows[row] ?? PLAIN)
  const stage = { board, kinds: 6, collect: [[0, 999]], moves: 9, stars: [5000, 50_000], ...more }
  const state = friendsPang.start({ id: 'journey', number: 1, stage }, 'staged', 1)
  const events = []
  const rest = (until = () => state.isSettled && state.phase !== 'ending') => {
    while (!until()) friendsPang.tick(state, (event) => events.push(event))
  }
  rest()
  for (const [cell, tile] of state.tiles.entries())
    if (tile.kind !== null) tile.kind = ((cell % 7) % 3) + 3 * (Math.floor(cell / 7) % 2)
  for (const cell of [0, 1, 3]) state.tiles[cell].kind = 6
  function play(action = { swap: 3, to: 'left' }, until) {
    const refusal = friendsPang.act(state, action, () => undefined)
    rest(until)
    return refusal
  }
  const firstPop = () => events.some(({ type }) => type === 'popped')
  const left = (of) => goalsOf(state, state.journey).find((goal) => goal.of === of).left
  return { state, events, play, firstPop, left, things: (...cells) => cells.map((cell) => state.tiles[cell].thing) }
}

describe('a stage', () => {
  it('takes a move only for a swap that pops, and lets nothing fixed be swapped', () => {
    const { state, play } = staged([PLAIN, PLAIN, '......c'])
    expect([play({ swap: at(2, 5), to: 'right' }), play({ swap: at(6, 0), to: 'right' })]).toEqual(['fixed', null])
    expect(state.journey.movesLeft).toBe(9)
    play()
    expect(state.journey.movesLeft).toBe(8)
  })

  it('melts a layer of ice under a pop, and hits a crate beside one once', () => {
    const { state, play, firstPop, left, things } = staged(['iI.....', 'cC.c...'])
    play(undefined, firstPop)
    expect([state.journey.ice.slice(0, 2), left('ice'), left('crate')]).toEqual([[0, 1], 1, 2])
    expect(things(at(1, 1), at(1, 3))).toEqual(['crate', 'crate'])
  })

  it('lets ink spread only after a move that washed none away', () => {
    const [far, near] = [staged({ 6: '......k' }), staged({ 1: 'k......', 6: '......k' })]
    far.play({ swap: at(5, 0), to: 'right' })
    expect(far.left('ink')).toBe(1)
    for (const each of [far, near]) each.play()
    expect([far.left('ink'), near.left('ink')]).toEqual([2, 1])
  })

  it('drops a lunchbox past a hole, takes it at the foot, and spends the moves left on a finale', () => {
    const { state, play, events } = staged({ 3: '...L...', 4: '...#...', 5: '...o...', 6: '...#...' }, { collect: [] })
    play({ tap: at(5, 3) })
    expect(events.filter(({ type }) => type === 'delivered')).toEqual([{ type: 'delivered', cell: at(5, 3) }])
    expect([state.journey.movesLeft, state.score > 8000]).toEqual([0, true])
    expect(friendsPang.summary(state)).toMatchObject({ over: true, won: true, stars: 2 })
  })

  it('is lost, with no star, when its last move falls short', () => {
    const { state, play } = staged([], { moves: 1, stars: [1, 2] })
    play()
    expect(friendsPang.summary(state)).toMatchObject({ over: true, won: false, stars: 0 })
  })
})

it.each(Object.entries(STAGES))('%s fits the schema, keeps its shape under any play, and has a code', (name, mode) => {
  expect(stageSchema.parse(mode.stage)).toEqual(mode.stage)
  const holes = Array.from(mode.stage.board.join(''), (sign) => sign === '#')
  function watchful(state, random) {
    expect(state.tiles.map(({ thing }) => thing === 'hole')).toEqual(holes)
    expect([findMatches(kindsOf(state)), new Set(state.tiles).size]).toEqual([[], 49])
    return JOURNEY_BOTS.random(state, random)
  }
  const { run, score, stars } = playStage(mode, 'abc123', watchful)
  expect(run.actions.length).toBeLessThanOrEqual(mode.stage.moves)
  expect(verdictOf(run).summary).toMatchObject({ over: true, score, stars })
  expect(readCode(writeCode(friendsPang, run), SOLO_RULES)).toMatchObject({ mode: name, seed: 'abc123' })
})

it.each(['journey-0', 'journey-61', 'constructor'])('refuses a run of %s, by name', (mode) => {
  const run = { game: 'friendspang', rulesVersion: 1, mode, seed: 'x', actions: [], ticks: 0 }
  expect(verdictOf(run)).toEqual({ ok: false, cause: 'unknownGame', detail: `friendspang ${mode}` })
})

it('plays every stage as it was released', () => {
  const games = Object.values(STAGES).map((mode) => playStage(mode, 'released', JOURNEY_BOTS.random))
  const total = (read) => games.reduce((sum, game) => sum + read(game), 0)
  expect([total(({ score }) => score), total(({ stars }) => stars), total(({ run }) => run.ticks)])
    .toMatchInlineSnapshot(`
    [
      590100,
      31,
      28999,
    ]
  `)
})
