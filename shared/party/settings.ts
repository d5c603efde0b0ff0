import { SUGGESTED_CUPS, type Round } from '../cup/rounds'
import { changedSettings, defaultSettings, PRESETS, type HolyMolySettings } from '../games/holymoly/settings'
import type { Message } from '../protocol/messages'
import { changedRace, RACERS, USUAL_RACES, type RaceSettings } from '../race/settings'

export const PLAYS = ['holymoly', 'race', 'cup'] as const

export interface RoomSettings {
  private: boolean
  /** Missing one handshake costs the seat. */
  strict: boolean
  /** What Start starts. Each keeps its settings while another is chosen. */
  play: (typeof PLAYS)[number]
  holymoly: HolyMolySettings
  race: RaceSettings
  cup: readonly Round[]
}

export function defaultRoomSettings(): RoomSettings {
  return {
    private: false,
    strict: false,
    play: 'holymoly',
    holymoly: defaultSettings(),
    race: USUAL_RACES.friendspang,
    cup: SUGGESTED_CUPS.allFour,
  }
}

export function changedRoomSettings(settings: RoomSettings, change: Message<'settings'>['data']): RoomSettings {
  return {
    private: change.private ?? settings.private,
    strict: change.strict ?? settings.strict,
    play: change.play ?? settings.play,
    holymoly: changedSettings(settings.holymoly, change.holymoly ?? {}),
    race: changedRace(settings.race, change.race ?? {}),
    cup:
      change.cup?.map(({ game, ...rest }) => (game === 'holymoly' ? { game } : changedRace(USUAL_RACES[game], rest))) ??
      settings.cup,
  }
}

export function playsHolyMoly({ play, cup }: RoomSettings): boolean {
  return play === 'holymoly' || (play === 'cup' && cup.some(({ game }) => game === 'holymoly'))
}

/** Which games Start would start, whatever their settings. */
export function gamesOf({ play, race, cup }: RoomSettings): string[] {
  return { holymoly: [play], race: [race.game], cup: cup.map(({ game }) => game) }[play]
}

export function capacityOf({ play, holymoly }: RoomSettings): number {
  return play === 'holymoly' ? PRESETS[holymoly.preset].maxPlayers : RACERS.max
}

/** How many more it takes to start. Computers play only HolyMoly. */
export function playersMissing({ play, holymoly }: RoomSettings, players: readonly { computer?: boolean }[]): number {
  return play === 'holymoly'
    ? PRESETS[holymoly.preset].minPlayers - players.length
    : RACERS.min - players.filter(({ computer }) => !computer).length
}
