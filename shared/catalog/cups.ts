const PANG = { game: 'friendspang', mode: 'blitz', seconds: 60 }
const DEFENSE = { game: 'tower-defense', mode: 'loop-normal', seconds: 300 }
const TILES = { game: '2048', mode: 'even-4', seconds: 180 }
const HOLYMOLY = { game: 'holymoly' }

const cups = {
  quick: [PANG, { ...TILES, seconds: 60 }, { ...DEFENSE, seconds: 120 }],
  allFour: [PANG, TILES, HOLYMOLY, DEFENSE],
  drawing: [{ game: 'guess' }, { game: 'bluff' }, HOLYMOLY, { game: 'relay' }],
  marathon: [
    PANG,
    TILES,
    HOLYMOLY,
    DEFENSE,
    { ...TILES, mode: 'twos-5' },
    { ...DEFENSE, mode: 'maze-normal' },
    { ...PANG, mode: 'classic', seconds: 240 },
  ],
}

/** The part of the party catalog that the host and the screens share. */
export const SUGGESTED_CUPS = { cups, usualCup: cups.allFour }
