import { boundsOf, lineInk, segmentInk, type Line, type Paint } from '../drawing/marks'
import { wobbled, type Planned } from '../drawing/pacing'
import type { Random } from '../random'
import type { Word } from './built-in'
import { outlineOf } from './outlines'

/** The ids of the pictured words that have a usual colour, by that colour. The choices are model-labelled. */
const USUAL: Partial<Record<Paint, string>> = {
  red: 'apple cherry rose steak bacon bus fire-extinguisher toolbox magnet thumbtack mouth first-aid-kit boxing balloon gift car motorcycle lighthouse hot-air-balloon lollipop gas-station baseball-cap electric-guitar drum umbrella pill beetle scooter tractor bowling',
  pink: 'brain donut cake cupcake candy ice-cream worm shrimp flower piggy-bank rabbit eraser handbag party-popper snail',
  orange:
    'cat carrot fire basketball mango hamburger pizza fried-chicken fish croissant forklift soup flowerpot backpack rocket campsite sofa',
  yellow:
    'banana lemon sun moon star lightning cheese fried-egg taxi light-bulb key bell crown medal trophy pencil ruler popcorn lamp lock magic-wand flashlight spotlight helmet pyramid school house tennis',
  green:
    'turtle avocado broccoli lettuce tree palm-tree leaf four-leaf-clover sprout salad park germ mountain battery flask test-tube',
  tan: 'dog squirrel cookie chocolate sandwich coffee bean volcano door rocking-chair guitar broom rugby scroll treasure-map bow-and-arrow hourglass bandage palette axe shovel metronome',
  peach: 'ear hand fist thumb muscle footprint fingerprint',
  sky: 'rain snowflake wind wave earth water-drop cloud bird swimming-pool swimming bathtub shower mirror glasses bubbles jewel airplane sailboat ship milk t-shirt eye toilet refrigerator washing-machine ice-skating',
  lavender: 'grapes galaxy ghost castle mask puzzle book notebook headphones video-game bed feather jacket',
  silver:
    'panda mouse skull bone robot sword shield tornado factory hammer wrench screw scissors pot faucet trash-can piano microphone soccer baseball dice',
}

const ANY: Paint[] = ['sky', 'mint', 'lavender', 'yellow', 'orange']

/** What a thing of each colour is outlined in. */
const OUTLINES: Partial<Record<Paint, Paint>> = {
  red: 'maroon',
  pink: 'magenta',
  orange: 'brown',
  yellow: 'mustard',
  green: 'forest',
  tan: 'brown',
  peach: 'brown',
  sky: 'blue',
  mint: 'teal',
  lavender: 'purple',
}

const RAINBOW: Paint[] = ['red', 'yellow', 'blue']
const WOBBLE = 7
/** A line is coloured in if the gap between its ends is under this share of its length. */
const NEARLY_CLOSED = 0.3
const SMALLEST_FILLED_INK = 150

const paints = new Map(
  Object.entries(USUAL).flatMap(([paint, ids]) => ids.split(' ').map((id) => [id, paint as Paint])),
)

export const paintOf = ({ id }: Word): Paint => paints.get(id) ?? ANY[id.length % ANY.length] ?? 'sky'

function isNearlyClosed(line: Line): boolean {
  const [[x = 0, y = 0], [endX = 0, endY = 0], length] = [line, line.slice(-2), lineInk(line)]
  return length > SMALLEST_FILLED_INK && segmentInk(endX - x, endY - y) < NEARLY_CLOSED * length
}

function isInside(inner: Line, outer: Line): boolean {
  const [one, other] = [boundsOf(inner), boundsOf(outer)]
  return one.left >= other.left && one.right <= other.right && one.top >= other.top && one.bottom <= other.bottom
}

/** A word's picture as a computer draws it: the lines from the longest down, and then the colouring in. */
export function colouredPicture(word: Word, random: Random): Planned[] {
  const paint = paintOf(word)
  const lines = outlineOf(word)
    .map((line) => wobbled(random, line, WOBBLE))
    .sort((a, b) => lineInk(b) - lineInk(a))
  if (word.id === 'rainbow') return lines.map((points, index) => ({ points, colour: RAINBOW[index], width: 64 }))
  const closed = lines.filter(isNearlyClosed)
  const fills = closed.map((points, index): Planned => {
    const isDetail = closed.slice(0, index).some((outer) => isInside(points, outer))
    return { tool: 'fill', colour: isDetail ? 'white' : paint, size: points.length / 2, points }
  })
  // With nothing to colour in, the lines themselves must show the colour.
  const colour = fills.length > 0 || paint === 'silver' ? (OUTLINES[paint] ?? 'black') : paint
  return [...lines.map((points): Planned => ({ points, colour, width: 32 })), ...fills]
}
