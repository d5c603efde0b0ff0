/** Points are integers from 0 to this, on both axes, whatever the screen. */
export const CANVAS_SIZE = 1000
/** The width of a mark that names none. */
export const PEN_WIDTH = 14
export const WIDTHS = [8, PEN_WIDTH, 32, 64] as const

// prettier-ignore
export const PAINTS = [
  'black', 'grey', 'silver', 'white',
  'maroon', 'red', 'magenta', 'pink',
  'brown', 'tan', 'orange', 'peach',
  'mustard', 'yellow', 'lime', 'green',
  'forest', 'teal', 'mint', 'sky',
  'blue', 'navy', 'purple', 'lavender',
] as const

/** Their two points are a line's ends, or opposite corners. */
export const SHAPES = ['line', 'box', 'ellipse'] as const
/** Their points are outlines. A `fill` goes under all the ink, and a `recolour` changes only the ink. */
export const AREAS = ['fill', 'recolour'] as const
export const TOOLS = ['pen', 'eraser', ...SHAPES, ...AREAS] as const

export type Paint = (typeof PAINTS)[number]
export type Width = (typeof WIDTHS)[number]

/** With none of these, a mark is a pen's line in its artist's own colour. */
export interface Style {
  tool?: (typeof TOOLS)[number] | undefined
  colour?: (typeof PAINTS)[number] | undefined
  width?: (typeof WIDTHS)[number] | undefined
  /** How many points an area will have. Half an outline is another shape, so it shows only once it has them all. */
  size?: number | undefined
}

export type Tool = (typeof TOOLS)[number] | 'clear'

/** A picture is a list of these. */
export interface Mark extends Omit<Style, 'tool'> {
  by: string
  turn: number
  points: Line
  tool?: Tool | undefined
}

/** x, y, x, y, … on the canvas. */
export type Line = number[]

export const isShape = (tool?: string): boolean => SHAPES.some((shape) => shape === tool)
export const isArea = (tool?: string): boolean => AREAS.some((area) => area === tool)
export const isFreehand = (tool = 'pen'): boolean => tool === 'pen' || tool === 'eraser'

export const copyOf = (marks: readonly Mark[]): Mark[] => marks.map((mark) => ({ ...mark, points: [...mark.points] }))

/** The marks that a clear has not wiped out. */
export const sinceClear = (marks: readonly Mark[]): readonly Mark[] =>
  marks.slice(marks.map(({ tool }) => tool).lastIndexOf('clear') + 1)

export const isBlank = (marks: readonly Mark[]): boolean => sinceClear(marks).every(({ tool }) => tool === 'eraser')

/** Rounded, so that the drawer and the host reach the same sum however the points are batched. */
export function segmentInk(dx: number, dy: number): number {
  return Math.round(Math.sqrt(dx * dx + dy * dy))
}

export function lineInk(points: readonly number[]): number {
  let ink = 0
  for (let index = 2; index < points.length; index += 2) {
    ink += segmentInk(
      (points[index] ?? 0) - (points[index - 2] ?? 0),
      (points[index + 1] ?? 0) - (points[index - 1] ?? 0),
    )
  }
  return ink
}

export function boundsOf(points: readonly number[]): { left: number; top: number; right: number; bottom: number } {
  let [left, top, right, bottom] = [CANVAS_SIZE, CANVAS_SIZE, 0, 0]
  for (let index = 0; index < points.length; index += 2) {
    left = Math.min(left, points[index] ?? 0)
    right = Math.max(right, points[index] ?? 0)
    top = Math.min(top, points[index + 1] ?? 0)
    bottom = Math.max(bottom, points[index + 1] ?? 0)
  }
  return { left, top, right, bottom }
}
