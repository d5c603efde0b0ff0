import type { Piece } from '../../stage/music/score'

/** A quiz show that is on the tip of its tongue. */
export const music: Piece = {
  bpm: 120,
  key: 70,
  scale: 'major',
  swing: 0,
  voices: { lead: 'flute', backing: 'marimba' },
  backing: '1 5 3 5 1 5 3 5',
  bass: '1 . . 1 5, . 1 .',
  drums: 'k . h . s . h h',
  bars: [
    [1, '5 . 5 3 . 1 3 .'],
    [2, '6 - 4 . 2 . . .'],
    [5, '7 . 7 5 . 2 5 .'],
    [1, "1' - 5 . 3 . . ."],
    [6, '6 . 6 3 . 1 3 .'],
    [2, "4 - 6 . 2' - 1' ."],
    [5, '7 . 6 . 5 . 6 7'],
    [5, "2' - - . . . . ."],
    [4, "1' - 6 . 4 5 6 ."],
    [3, '7 - 5 . 3 4 5 .'],
    [2, '6 - 4 . 2 3 4 .'],
    [6, '3 - - . 6 - . .'],
    [4, "4 5 6 . 1' . 6 ."],
    [1, "5 . 3 . 1' - . ."],
    [5, "2' . 7 . 5 . 2 ."],
    [5, '. . . . 2 3 4 .'],
  ],
}
