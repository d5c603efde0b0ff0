/** The pen takes a point for each frame of a 60 Hz screen, and sends what it has 30 times a second. */
export const POINTS_A_SECOND = 60
export const BATCHES_A_SECOND = 30
const BATCH_POINTS = POINTS_A_SECOND / BATCHES_A_SECOND

/** The pen sends its first point alone, as the finger lands. */
export const STROKE_BATCHES = 21
export const STROKE_POINTS = 1 + (STROKE_BATCHES - 1) * BATCH_POINTS

/** In canvas units. On a phone's canvas, 6 cm wide, these are about 2 and 13 cm a second. */
const [SLOWEST_STEP, FASTEST_STEP] = [6, 36]

/** Multiples of an irrational number fill a range evenly, and the same way in every run. */
const spread = (number, root, from, to) => from + ((number * Math.sqrt(root)) % 1) * (to - from)

/** A finger's `number`th stroke, as `[x, y]` points: an arc that sets off slowly, speeds up and slows to a stop. */
export function strokeAt(number) {
  const [x, y, radius] = [spread(number, 2, 300, 700), spread(number, 3, 300, 700), spread(number, 5, 100, 280)]
  let angle = spread(number, 7, 0, 2 * Math.PI)
  return Array.from({ length: STROKE_POINTS }, (_, index) => {
    angle += (SLOWEST_STEP + (FASTEST_STEP - SLOWEST_STEP) * Math.sin((Math.PI * index) / STROKE_POINTS)) / radius
    return [Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle))]
  })
}

/** The `seq`th batch of a turn in which a finger draws stroke after stroke. */
export function batchAt(turn, seq) {
  const stroke = strokeAt(Math.floor(seq / STROKE_BATCHES))
  const end = 1 + (seq % STROKE_BATCHES) * BATCH_POINTS
  const points = stroke.slice(Math.max(0, end - BATCH_POINTS), end).flat()
  return { turn, seq, op: end === 1 ? 'start' : 'extend', points }
}
