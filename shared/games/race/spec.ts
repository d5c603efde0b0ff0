import type { GameSpec } from '../../party/contract'
import { MAX_ROOM_PLAYERS } from '../../protocol/limits'
import type { GameId } from '../../solo/rules'

const RACERS = { least: 2, most: MAX_ROOM_PLAYERS }
export const RACE_SECONDS = { min: 15, max: 600 }

/** What the room's form offers. The tower defense's first 15 seconds are for building, and score nothing. */
export const shortestOffered = (game: GameId): number => (game === 'tower-defense' ? 60 : RACE_SECONDS.min)

export interface RaceSettings {
  game: GameId
  mode: string
  seconds: number
}

const USUAL_RACES: Record<GameId, RaceSettings> = {
  friendspang: { game: 'friendspang', mode: 'blitz', seconds: 60 },
  'tower-defense': { game: 'tower-defense', mode: 'loop-normal', seconds: 300 },
  '2048': { game: '2048', mode: 'even-4', seconds: 180 },
}

/** A new game brings its usual mode and length; anything else in the change goes on top. */
function changedRace(race: RaceSettings, change: Partial<RaceSettings>): RaceSettings {
  const { game = race.game } = change
  const base = game === race.game ? race : USUAL_RACES[game]
  return { game, mode: change.mode ?? base.mode, seconds: change.seconds ?? base.seconds }
}

export const raceSpec: GameSpec<RaceSettings, Partial<RaceSettings>> = {
  id: 'race',
  viewKey: 'race',
  defaults: USUAL_RACES.friendspang,
  change: changedRace,
  seats: () => RACERS,
  fit: (settings, players) => (players >= RACERS.least ? settings : null),
  // Its clock runs on each racer's own screen.
  canPause: false,
  seatsComputers: true,
  hasStrengths: true,
  warmsUp: true,
  variants: USUAL_RACES,
}
