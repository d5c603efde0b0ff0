import { bestMove } from '../../shared/games/2048/search'
import { listen, startRun } from './solo'

export const boardOf = (text) =>
  text
    .trim()
    .split(/[\s/]+/)
    .map(Number)

/** A game of 2048 with its board laid out by hand. */
export function gameWith(text, { deal = 'even', seed = 'tiles' } = {}) {
  const board = boardOf(text)
  const playback = startRun('2048', `${deal}-${Math.sqrt(board.length)}`, seed)
  playback.state.board = board
  return { playback, state: playback.state, ...listen(playback) }
}

/** Follows the hints, a move every few ticks, without asking for them. */
export function playWell(playback, isDone, ticksAMove = 3) {
  const { state } = playback
  while (!playback.summary.over && !isDone(state)) {
    playback.act({ type: 'slide', to: bestMove(state.board, state.tuning.foursInTen[state.deal]) })
    playback.extend(ticksAMove)
  }
  return playback
}

/** The same run, stopped before its last move. */
export function beforeLastMove(run) {
  return { ...run, actions: run.actions.slice(0, -1), ticks: run.actions.at(-1)[0] }
}
