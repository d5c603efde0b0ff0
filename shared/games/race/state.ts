import type { Place } from '../../formats/results'
import type { Player, Seat } from '../../party/contract'
import type { Playback } from '../../solo/playback'
import type { RaceSettings } from './spec'

export interface Racer extends Player {
  /** The host's copy of their run, which alone decides their score. */
  playback: Playback
  /** They left before the finish, and so come last. */
  left: boolean
  /** How much of it the watchers have been sent. */
  shown: { index: number; tick: number }
}

/** What every run of a race has in common. */
export interface Course extends RaceSettings {
  rulesVersion: number
  seed: string
  limitTicks: number
}

export interface RaceState {
  id: string
  course: Course
  players: Racer[]
  /** `waiting` is for runs that have not arrived whole. `finishing` is a moment, once all have, to see how they did. */
  phase: 'countdown' | 'racing' | 'waiting' | 'finishing' | 'over'
  /** How long it was raced: less than its length if it was stopped, and 0 if that was before the start. */
  racedSeconds: number
  /** Of the phase. */
  endsAt: number
  /** When tick 0 is. */
  startsAt: number
  /** When news of the race last went out. */
  reportedAt: number
}

export interface RaceView {
  course: Course
  phase: RaceState['phase']
  /** False for someone who watches. */
  isRacing: boolean
  racers: (Seat & { left: boolean })[]
  racedSeconds: number
  /** Best first, once it is over. Empty if it was called off before the start. */
  result: Place[] | null
}
