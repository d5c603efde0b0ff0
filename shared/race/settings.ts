import type { GameId } from '../solo/rules'

export const RACERS = { min: 2, max: 40 }
export const RACE_SECONDS = { min: 15, max: 600 }

/** What the room's form offers. The tower defense's first 15 seconds are for building, and score nothing. */
export const shortestOffered = (game: GameId): number => (game === 'tower-defense' ? 60 : RACE_SECONDS.min)

export interface RaceSettings {
  game: GameId
  mode: string
  seconds: number
}

export const USUAL_RACES: Record<GameId, RaceSettings> = {
  friendspang: { game: 'friendspang', mode: 'blitz', seconds: 60 },
  'tower-defense': { game: 'tower-defense', mode: 'loop-normal', seconds: 300 },
  '2048': { game: '2048', mode: 'even-4', seconds: 180 },
}

/** A new game brings its usual mode and length; anything else in the change goes on top. */
export function changedRace(race: RaceSettings, change: Partial<RaceSettings>): RaceSettings {
  const { game = race.game } = change
  const base = game === race.game ? race : USUAL_RACES[game]
  return { game, mode: change.mode ?? base.mode, seconds: change.seconds ?? base.seconds }
}
