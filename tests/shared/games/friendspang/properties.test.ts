import fc from 'fast-check'
import { expect, it } from 'vitest'
import { friendsPang } from '../../../../shared/games/friendspang/rules'
import { Playback } from '../../../../shared/solo/playback'
import { playOn, startRun } from '../../../support/solo'

/** The rules of lines and moves, written again the slow and obvious way. */
function hasLine(kinds) {
  const three = (a, b, c) => kinds[a] !== null && kinds[a] === kinds[b] && kinds[a] === kinds[c]
  return kinds.some((_, cell) => (cell % 7 < 5 && three(cell, cell + 1, cell + 2)) || three(cell, cell + 7, cell + 14))
}

function hasMove(tiles) {
  const kinds = tiles.map((tile) => tile.kind)
  const works = (a, b) => (tiles[a].power && tiles[b].power) || hasLine(kinds.with(a, kinds[b]).with(b, kinds[a]))
  return tiles.some(
    (tile, cell) =>
      tile.kind === null || (cell % 7 < 6 && works(cell, cell + 1)) || (cell < 42 && works(cell, cell + 7)),
  )
}

/** No cascade in any game here comes near this. */
const LONGEST_CASCADE_TICKS = 60 * 30

/** Plays one game, and returns what went wrong in it. Plain checks, since there are millions. */
function faultsIn(mode, limitTicks, { seed, thinkTicks, wildOneIn }) {
  const rules = { ...friendsPang, modes: { [mode]: { id: mode, limitTicks } } }
  const playback = startRun('friendspang', mode, seed, rules)
  const { state } = playback
  const faults = new Set()
  const check = (holds, fault) => holds || faults.add(fault)
  const seen = { popped: 0, points: 0, wasSettled: false }

  function emit(event) {
    if (event.type === 'redealt') check(!hasMove(event.swept), 'a board with a move was swept')
    if (event.type !== 'popped') return
    const each = event.points / event.tiles.length
    check(mode === 'classic' ? each === 123 : Number.isInteger(each) && each >= 123 && each <= 646, 'wrong points')
    seen.popped += event.tiles.length
    seen.points += event.points
  }

  function afterTick() {
    const { tiles, isSettled, phase } = state
    const lastAction = playback.run.actions.at(-1)?.[0] ?? 0
    if (!isSettled && state.ticksLeft > 0 && playback.tick - lastAction > LONGEST_CASCADE_TICKS)
      throw new Error('A cascade never ended')
    for (let cell = 0; cell < 42; cell++) check(tiles[cell].lift >= tiles[cell + 7].lift, 'tiles overlap')
    if (isSettled && !seen.wasSettled) {
      check(new Set(tiles.map((tile) => tile.id)).size === 49 && tiles.length === 49, 'not 49 tiles')
      check(
        tiles.every((tile) => tile.lift === 0 && tile.popTicks === null),
        'a settled board moves',
      )
      check(!hasLine(tiles.map((tile) => tile.kind)), 'a line was left')
      check(phase !== 'playing' || hasMove(tiles), 'no move')
    }
    seen.wasSettled = isSettled
  }

  playOn(playback, { thinkTicks, wildOneIn, emit, afterTick, toTick: limitTicks + 10 * LONGEST_CASCADE_TICKS })
  check(playback.summary.over, 'the game never ended')
  check(state.score === seen.points, 'the score is not the sum of its pops')
  // Tiles are made only as whole boards, or one for each that popped.
  check((state.tilesMade - seen.popped) % 49 === 0, 'tiles came or went unscored')

  const again = new Playback(rules, playback.run)
  check(again.advance(Infinity) === null && JSON.stringify(again.state) === JSON.stringify(state), 'the replay differs')
  return [...faults]
}

const players = fc.record({
  seed: fc.uuid(),
  thinkTicks: fc.constantFrom(3, 10, 30, 60),
  wildOneIn: fc.constantFrom(2, 5, 50),
})

it.each([
  ['classic', 1000, 10],
  ['blitz', 1000, 10],
  ['classic', 20, 240],
  ['blitz', 50, 60],
])(
  'holds together in %s, over %i games of %i seconds',
  (mode, numRuns, seconds) => {
    const property = fc.property(players, (player) => void expect(faultsIn(mode, seconds * 30, player)).toEqual([]))
    fc.assert(property, { seed: 2027, numRuns, endOnFailure: true })
  },
  120_000,
)
