import { newTile } from '../../shared/games/friendspang/state'
import { listen, startRun } from './solo'

export const at = (column, row) => row * 7 + column

const POWERS = { '*': 'burst', '+': 'cross' }
const KINDLESS = { '@': 'rainbow', '!': 'bomb' }

/**
 * A running game with a board drawn as text. `a` and `b` are kinds, `a*` a burst, `a+` a cross, `@` a rainbow, `!` a
 * bomb. A dot, or a row left out at the bottom, is filled with a pattern of five other kinds that has no move.
 */
export function boardOf(mode, picture) {
  const playback = startRun('friendspang', mode, 'drawn')
  const { state } = playback
  while (state.phase === 'dealing') playback.extend(1)
  const rows = picture.map((row) => row.trim().split(/\s+/))
  state.tiles = state.tiles.map((_, cell) => {
    const [column, row] = [cell % 7, Math.floor(cell / 7)]
    const [mark, power] = rows[row]?.[column] ?? '.'
    if (mark in KINDLESS) return newTile(state, null, KINDLESS[mark])
    return newTile(state, mark === '.' ? 2 + ((column + 2 * row) % 5) : 'ab'.indexOf(mark), POWERS[power] ?? null)
  })

  const game = listen(playback)
  const { heard, until, act } = game
  return {
    state,
    ...game,
    /** Makes a move, and returns its first pop. */
    play(action) {
      const before = heard('popped').length
      const refusal = act(action)
      if (refusal) throw new Error(refusal)
      until(() => heard('popped').length > before)
      const { tiles, points } = heard('popped')[before]
      return { points, cells: tiles.map(({ cell }) => cell).sort((a, b) => a - b) }
    },
  }
}
