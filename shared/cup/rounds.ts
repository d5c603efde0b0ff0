import { USUAL_RACES, type RaceSettings } from '../race/settings'

export const CUP_ROUNDS = { min: 3, max: 7 }

/** HolyMoly is played by the room's own settings for it. */
export type Round = RaceSettings | { game: 'holymoly' }

const [PANG, DEFENSE, TILES] = [USUAL_RACES.friendspang, USUAL_RACES['tower-defense'], USUAL_RACES['2048']]
const HOLYMOLY = { game: 'holymoly' } as const

export const SUGGESTED_CUPS = {
  quick: [PANG, { ...TILES, seconds: 60 }, { ...DEFENSE, seconds: 120 }],
  allFour: [PANG, TILES, HOLYMOLY, DEFENSE],
  marathon: [
    PANG,
    TILES,
    HOLYMOLY,
    DEFENSE,
    { ...TILES, mode: 'twos-5' },
    { ...DEFENSE, mode: 'maze-normal' },
    { ...PANG, mode: 'classic', seconds: 240 },
  ],
} satisfies Record<string, Round[]>

/** What a room that is too large or too small for HolyMoly plays in its place. */
export const IN_PLACE_OF_HOLYMOLY = PANG
