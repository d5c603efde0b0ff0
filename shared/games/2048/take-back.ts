import type { Run } from '../../formats/run'
import type { State2048 } from './state'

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
