import type { Piece } from '../../stage/music/score'

/** Room to think, in phrases that double. */
export const music: Piece = {
  bpm: 80,
  key: 75,
  scale: 'major',
  swing: 0,
  voices: { lead: 'bell', backing: 'marimba' },
  backing: '1 . 5 . 7 . 5 .',
  bass: '1 - - - - - 5 -',
  drums: 'k . . . h . . .',
  bars: [
    [1, '3 - - - . . . .'],
    [4, '6 - - - 1 - - -'],
    [6, '3 - 1 - 6, - 1 -'],
    [5, '2 3 5 2 7, - . .'],
    [1, '5 - - - . . . .'],
    [3, '7 - - - 3 - - -'],
    [4, '6 - 4 - 3 - 1 -'],
    [5, '2 5 6 5 2 - . .'],
    [2, '4 - - - . . 6 -'],
    [6, '3 - - - . . 1 -'],
    [4, "1' - - - 6 - 3 -"],
    [1, '5 - - - . . . .'],
    [2, '6 - 4 - 2 - 1 -'],
    [3, '7, - - - 3 - - -'],
    [4, '1 - 6, - 1 - 3 -'],
    [5, '2 - - - . . . .'],
  ],
}
