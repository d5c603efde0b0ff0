import type { Piece } from '../../stage/music/score'

/** A tune that is passed along, and comes back a little changed. */
export const music: Piece = {
  bpm: 100,
  key: 67,
  scale: 'mixolydian',
  swing: 0.33,
  voices: { lead: 'bell', backing: 'pluck' },
  backing: '1+5 . 3+5 3+5 . 3+5 . 3+5',
  bass: '1 - . 3 5 - . .',
  drums: 'k . h h s . h h',
  bars: [
    [1, '1 2 3 5 - 3 . .'],
    [7, '7, 1 2 4 - 2 . .'],
    [4, "4 5 6 1' - 6 . ."],
    [1, '5 - 3 - . . . .'],
    [1, "1 2 3 5 - 1' . ."],
    [7, '7 6 4 2 - 4 . .'],
    [4, '6 5 4 1 - 4 . .'],
    [1, '3 - 1 - . . . .'],
    [6, "6 - . 1' 3' - 1' ."],
    [4, "6 - . 4 1' - . ."],
    [2, '2 - . 4 6 - 4 .'],
    [5, '5 - . 2 7 - . .'],
    [4, "1' 6 4 6 - 1' . ."],
    [7, "2' 7 4 7 - 2' . ."],
    [1, "1' - 5 - 3 - . ."],
    [7, '2 - . . 7, - . .'],
  ],
}
