import type { Refusal } from '../protocol/refusal'
import type { Colour } from './colours'

export interface Seat {
  id: string
  name: string
  colour: Colour
  computer?: true
  owner?: true
}

/** A seat's id, or null for someone who only watches. */
export type Viewer = string | null

export type MatchInput<Command> =
  | { type: 'command'; by: string; command: Command }
  /** A seat that was away is back. */
  | { type: 'arrival'; by: string }
  /** A seat is gone for good. */
  | { type: 'departure'; by: string }
  /** A seat that the owner removed has been let back. */
  | { type: 'readmission'; by: string }
  | { type: 'mute'; by: string; isMuted: boolean }
  /** Nobody was connected, and the room now goes on. */
  | { type: 'regroup' }
  | { type: 'deadline' }
  | { type: 'stop' }

/** A party game. Its `now` is the match's own clock, which stands still while the room is paused. */
export interface MatchRules<State, Command, View, Event> {
  /** In place. A refusal goes to its sender alone and changes nothing. Events carry what does not travel in views. */
  update: (state: State, input: MatchInput<Command>, now: number, emit: (event: Event) => void) => Refusal | null
  /** Null once the match is over, and never before: that is why nobody can stall one. */
  deadline: (state: State) => number | null
  viewFor: (state: State, viewer: Viewer) => View
}
