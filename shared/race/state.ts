import type { Placing } from '../formats/matches'
import type { Seat } from '../party/match'
import type { Playback } from '../solo/playback'
import type { RunNews } from './batch'
import type { RaceSettings } from './settings'

export interface Racer extends Seat {
  /** The host's copy of their run, which alone decides their score. */
  playback: Playback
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
  course: Course
  racers: Racer[]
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
  result: Placing[] | null
}

export type RaceEvent = { type: 'news'; runs: RunNews[] } | { type: 'refused'; run: RunNews }
