/** One path of a drawing in a box of 100 × 100. The same parts make an SVG and a canvas sprite. Colours are tokens. */
export interface Part {
  d: string
  fill?: string
  /** The outline's colour, night unless given. */
  stroke?: string
  /** The outline's width; 0 for none. */
  width?: number
  opacity?: number
  /** Turned clockwise about the box's centre. */
  degrees?: number
  /** Written in the display font across the box's middle, with its baseline at `y`. */
  label?: { text: string; size: number; y: number }
}

export const OUTLINE_WIDTH = 4.5

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = (to: number): string => `a${radiusX} ${radiusY} 0 1 0 ${to} 0`
  return `M${x - radiusX} ${y}${half(2 * radiusX)}${half(-2 * radiusX)}z`
}

/** A star around the box's centre. */
export function star(points: number, outerRadius: number, innerRadius: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? innerRadius : outerRadius]
    return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(50 - radius * Math.cos(angle)).toFixed(1)}`
  })
  return `M${corners.join('L')}z`
}

/** A cell's side in the units that boards are painted in, and the box that their art is drawn in. */
export const CELL = 100
