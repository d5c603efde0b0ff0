import type { Place } from '../formats/results'
import type { Player, Seat } from './contract'
import { bestFirst, placed } from './places'

/** Long enough for a reload. After it, a game stops waiting for a player who has no connection. */
export const DROP_GRACE_MS = 8000

export const remaining = <Each extends Player>(players: readonly Each[]): Each[] =>
  players.filter(({ presence }) => presence !== 'left')

/** Otherwise in the same order. */
export const peopleFirst = <Each extends { computer?: boolean }>(players: readonly Each[]): Each[] =>
  [...players].sort((a, b) => Number(a.computer ?? 0) - Number(b.computer ?? 0))

/** Those whom a step should wait for. */
export const reachable = (players: readonly Player[], now: number): Player[] =>
  remaining(players).filter(({ droppedAt = Infinity }) => now < droppedAt + DROP_GRACE_MS)

/** When `reachable` will next shrink by itself, or Infinity. */
export const nextLossAt = (players: readonly Player[], now: number): number =>
  Math.min(...reachable(players, now).map(({ droppedAt = Infinity }) => droppedAt + DROP_GRACE_MS))

export interface ShownPlayer extends Pick<Seat, 'id' | 'name' | 'colour'> {
  left: boolean
}

/** What the view of every drawing game has. */
export interface StepView<Phase> {
  /** Counts steps. Every command names the one it was meant for, so a late one cannot land in the next. */
  turn: number
  durationMs: number
  players: ShownPlayer[]
  scores: { id: string; points: number }[]
  phase: Phase
}

export const shownPlayers = (players: readonly Player[]): ShownPlayer[] =>
  players.map(({ id, name, colour, presence }) => ({ id, name, colour, left: presence === 'left' }))

/** `stayedIds` left only once nothing more could be scored, and keep their places. */
export const placesBy = (
  players: readonly Player[],
  pointsOf: (id: string) => number,
  stayedIds: readonly string[],
): Place[] =>
  bestFirst(
    placed(
      players.map((player) => ({
        ...player,
        points: pointsOf(player.id),
        left: player.presence === 'left' && !stayedIds.includes(player.id),
      })),
    ),
  )

/** Who has yet to finish a step. */
export const stillToFinish = <Each extends ShownPlayer>(players: readonly Each[], doneIds: readonly string[]): Each[] =>
  players.filter(({ id, left }) => !left && !doneIds.includes(id))
