/** A cell's side in the units that boards are painted in, and the box that their art is drawn in. */
export const CELL = 100
