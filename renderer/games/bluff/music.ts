import type { Piece } from '../../stage/music/score'

/** A liar with a straight face, over a walking bass. */
export const music: Piece = {
  bpm: 112,
  key: 74,
  scale: 'dorian',
  swing: 0.33,
  voices: { lead: 'reed', backing: 'pluck' },
  backing: '. . . 3+5+7 . . 3+5+7 .',
  bass: '1 - 3 - 5 - 6 -',
  drums: 'k . h+s h k . h+s h',
  bars: [
    [1, '. 5, 7, 1 3 - 1 .'],
    [4, '. . 6, - 4, . . .'],
    [1, '. 5, 7, 1 3 4 5 3'],
    [4, '4 - - . . . . .'],
    [1, '5 . 5 4 3 . 1 .'],
    [7, '2 - 7, . . . 4, .'],
    [4, '6, . 1 . 4 3 1 7,'],
    [1, '1 - - . . . . .'],
    [3, '3 - - 5 . 3 2 .'],
    [4, '1 - - 6, . . . .'],
    [3, '3 - - 5 . 7 5 .'],
    [5, '5 - - - 2 . . .'],
    [1, '. 5 4 3 1 - 3 .'],
    [4, '4 . 1 . 6, - . .'],
    [5, '5, . 7, . 2 . 7, .'],
    [1, '1 . . . . . . .'],
  ],
}
