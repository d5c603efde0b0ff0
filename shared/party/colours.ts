/** In the order they are handed out, so that a small room gets the ones easiest to tell apart. */
export const COLOURS = [
  'red',
  'blue',
  'green',
  'purple',
  'orange',
  'pink',
  'teal',
  'brown',
  'gold',
  'navy',
  'lime',
  'grey',
] as const

export type Colour = (typeof COLOURS)[number]
