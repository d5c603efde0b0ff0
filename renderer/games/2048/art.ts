import { rankOf } from '../../../shared/games/2048/lines'
import type { Part } from '../../stage/art'

/** From the 2 up, as far as a game of the longest length can get. */
const COLOURS = [
  ...['white', 'cream', 'peach', 'tangerine', 'rose', 'alert', 'lilac', 'mint', 'sky', 'grape', 'go'],
  ...['ink-lime', 'ink-teal', 'blush', 'ink-pink', 'ink-blue', 'leaf', 'ink-gold'],
]

export const colourOf = (value: number): string => COLOURS[rankOf(value) - 1] ?? 'go'

const roundedSquare = (top: number): string =>
  `M20 ${top}h60a14 14 0 0 1 14 14v57a14 14 0 0 1-14 14H20a14 14 0 0 1-14-14v-57a14 14 0 0 1 14-14z`

export const SLOT: Part[] = [{ d: roundedSquare(8), fill: 'square', width: 0 }]

export function tileArt(value: number): Part[] {
  const text = String(value)
  const size = Math.min(50, 128 / text.length)
  return [
    { d: roundedSquare(10), fill: 'night-deep', stroke: 'night-deep', width: 3 },
    { d: roundedSquare(5), fill: colourOf(value), stroke: 'night-deep', width: 3 },
    { d: 'M14 25q0-12 12-12', stroke: 'white', width: 3.5, opacity: 0.75 },
    { d: '', fill: 'night', label: { text, size, y: 47.5 + 0.33 * size } },
  ]
}
