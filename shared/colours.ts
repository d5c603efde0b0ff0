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

/** The first of those that fewest players have. */
export function rarestColour(taken: readonly Colour[]): Colour {
  const countOf = (colour: Colour): number => taken.filter((each) => each === colour).length
  return COLOURS.reduce((rarest, colour) => (countOf(colour) < countOf(rarest) ? colour : rarest))
}
