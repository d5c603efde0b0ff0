import type { Run } from '../../formats/run'
import type { Direction } from '../../grid'
import { below, pick, seededRandom } from '../../random'
import type { Emit, SoloRules } from '../../solo/rules'
import { canMove, changesAnything, slide } from './slide'
import { actionSchema, hasJustWon, hasWon, type Action2048, type Event2048, type State2048 } from './state'
import { MODES, TUNINGS, type Mode } from './tuning'

/** Returns the new tile's cell. */
function addTile(state: State2048): number {
  const { board, luck, tuning, deal } = state
  const empty = board.flatMap((value, cell) => (value === 0 ? [cell] : []))
  const added = pick(luck.cells, empty)
  const value = below(luck.values, 10) < tuning.foursInTen[deal] ? 4 : 2
  state.board = board.map((old, cell) => (cell === added ? value : old))
  return added
}

function move(state: State2048, to: Direction, emit: Emit<Event2048>): string | null {
  const slid = slide(state.board, to)
  if (!changesAnything(slid)) return 'blocked'
  const { board, score, moves, luck } = state
  const position = { board, score, moves, luck: { cells: { ...luck.cells }, values: { ...luck.values } } }
  if (state.earlier.push({ position, to }) > state.tuning.undoDepth) state.earlier.shift()

  state.board = slid.board
  state.score += slid.points
  state.moves++
  state.hint = null
  const added = addTile(state)
  if (!canMove(state.board)) state.ending = 'stuck'
  emit({ type: 'slid', paths: slid.paths, merged: slid.merged, points: slid.points, added })
  if (hasJustWon(state)) emit({ type: 'won' })
  return null
}

function undo(state: State2048, emit: Emit<Event2048>): string | null {
  const last = state.earlier.pop()
  if (!last) return 'nothingToUndo'
  Object.assign(state, last.position, { hint: null, isAssisted: true })
  const { paths } = slide(state.board, last.to)
  emit({ type: 'undone', paths: paths.map(({ from, to, value }) => ({ from: to, to: from, value })) })
  return null
}

function hint(state: State2048, to: Direction, emit: Emit<Event2048>): string | null {
  if (!changesAnything(slide(state.board, to))) return 'blocked'
  state.hint = to
  state.isAssisted = true
  emit({ type: 'hinted' })
  return null
}

export const rules2048: SoloRules<Mode, State2048, Action2048, Event2048> = {
  id: '2048',
  version: TUNINGS.length,
  modes: MODES,
  actionSchema,
  retire: { type: 'retire' },
  isAssist: ({ type }) => type === 'undo' || type === 'hint',
  takeBack,

  start(mode, seed, rulesVersion) {
    const tuning = TUNINGS[rulesVersion - 1]
    if (!tuning) throw new RangeError(`No rules version ${rulesVersion}`)
    const state: State2048 = {
      ...mode,
      tuning,
      board: new Array<number>(mode.size * mode.size).fill(0),
      score: 0,
      moves: 0,
      luck: { cells: seededRandom(`${seed}/cells`), values: seededRandom(`${seed}/values`) },
      earlier: [],
      hint: null,
      isAssisted: false,
      ending: null,
    }
    for (let count = 0; count < state.tuning.firstTiles; count++) addTile(state)
    return state
  },

  act(state, action, emit) {
    switch (action.type) {
      case 'slide':
        return move(state, action.to, emit)
      case 'hint':
        return hint(state, action.to, emit)
      case 'undo':
        return undo(state, emit)
      case 'retire':
        if (!hasWon(state)) return 'notWon'
        state.ending = 'retired'
        return null
    }
  },

  summary: (state) => ({
    over: state.ending !== null,
    won: hasWon(state),
    assisted: state.isAssisted,
    score: state.score,
  }),
}

/**
 * The run as it stood before the move that left it stuck, marked as assisted. The rules allow nothing after the end, so
 * that move is struck out, and the mark comes from undoing the one before and making it again, which deals the same tile.
 * The result is legal by the same rules version, so every save and code has this Undo, and every release replays it.
 */
export function takeBack(run: Run, { ending, earlier, isAssisted }: State2048): Run | null {
  const [tick] = run.actions.at(-1) ?? []
  if (ending !== 'stuck' || tick === undefined) return null
  const actions = run.actions.slice(0, -1)
  const before = earlier.at(-2)
  if (!isAssisted && before) actions.push([tick, { type: 'undo' }], [tick, { type: 'slide', to: before.to }])
  return { ...run, actions, ticks: tick }
}
