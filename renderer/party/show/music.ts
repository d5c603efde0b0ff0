import type { Piece } from '../../stage/music/score'

/** The lobby's: an easy stroll, to talk over. */
export const music: Piece = {
  bpm: 104,
  key: 72,
  scale: 'major',
  swing: 0.28,
  voices: { lead: 'marimba', backing: 'pluck' },
  backing: '. . 1+3+5 . . . 1+3+5 3+5',
  bass: '1 - . . 5, - . 1',
  drums: 'k . h h k . s h',
  bars: [
    [1, '3 . 5 6 5 . 3 .'],
    [6, '1 . 3 - 6, . . .'],
    [4, "4 . 6 1' 6 . 4 ."],
    [5, '5 - - 2 . . 1 2'],
    [1, "3 . 5 6 5 . 1' ."],
    [6, '6 - 3 - . . 3 5'],
    [2, '4 3 2 . 6 . 4 .'],
    [5, '2 - - - . . . .'],
    [4, "6 - 1' - 6 5 4 ."],
    [5, "5 - 7 - 2' - . ."],
    [3, '7 - 5 - 3 5 7 .'],
    [6, "1' - 6 - . . . ."],
    [4, "4 . 6 . 1' . 6 ."],
    [5, '5 . 4 . 2 . 7, .'],
    [1, '1 - 3 - 1 - . .'],
    [5, '. . 5, . 6, 7, 1 2'],
  ],
}
