import type { Thing } from '../../../shared/games/friendspang/state'
import { oval, type Part } from '../../stage/art'
import { face } from './faces'

const BOX = 'M10 4h80q6 0 6 6v80q0 6-6 6H10q-6 0-6-6V10q0-6 6-6z'

const CRATE: Part[] = [
  { d: BOX, fill: 'paint-tan' },
  { d: 'M18 18h64v64H18z', fill: 'paint-brown', width: 3.4 },
  { d: 'M18 72l54-54h10v10L28 82H18z', fill: 'paint-tan', width: 3.4 },
]

export const THINGS: Record<Exclude<Thing, 'hole'>, Part[]> = {
  crate: CRATE,
  strongCrate: [
    ...CRATE,
    { d: 'M40 2h20v38h38v20H60v38H40V60H2V40h38z', fill: 'paint-silver', width: 3.4 },
    { d: 'M50 12h0M50 88h0M12 50h0M88 50h0M50 50h0', width: 7 },
  ],
  ink: [
    {
      d: 'M22 8q14 8 26-2q14 10 30 2q20 0 14 22q8 18-1 34q10 28-14 28q-12-6-24 3q-14-9-28-3Q2 92 9 68q-9-16 0-34Q2 8 22 8z',
      fill: 'paint-black',
      stroke: 'grape',
    },
    { d: 'M26 40l18 8q-14 12-18-8zM74 40l-18 8q14 12 18-8z', fill: 'white', width: 0 },
    { d: `${oval(72, 74, 4)}${oval(27, 22, 6, 3)}`, fill: 'grape', width: 0 },
  ],
  lunchbox: [
    { d: 'M50 26Q24 26 22 4q22-2 28 18Q56 2 78 4q-2 22-28 22z', fill: 'alert' },
    { d: 'M18 26h64q12 0 12 12v40q0 12-12 12H18Q6 90 6 78V38q0-12 12-12z', fill: 'alert' },
    { d: 'M18 42h64v36H18z', fill: 'cream', width: 3 },
    ...face('calm', 58),
  ],
}

const SHEET = 'M4-3h92q7 0 7 7v92q0 7-7 7H4q-7 0-7-7V4q0-7 7-7z'

/** By layers, from one. Thick ice has a frame, so that the two differ by more than shade. */
export const ICE: Part[][] = [
  [
    { d: SHEET, fill: 'paint-sky', width: 0, opacity: 0.75 },
    { d: 'M4 22L22 4M78 96l18-18', stroke: 'white', width: 3 },
  ],
  [
    { d: SHEET, fill: 'white', width: 0 },
    { d: 'M8 8h84v84H8z', fill: 'sky', stroke: 'paint-blue', width: 3 },
  ],
]
