import { icons, type IconNode } from 'lucide'
import { svgPathProperties } from 'svg-path-properties'
import { CANVAS_SIZE, type Line } from '../drawing/marks'
import { WORDS, type Word } from './built-in'

/** A word's picture. */
export type Outline = Line[]

export const PICTURED_WORDS = WORDS.filter(({ icon }) => icon !== undefined)

const ICON_SIZE = 24
const SCALE = 38
const MARGIN = (CANVAS_SIZE - ICON_SIZE * SCALE) / 2
/** Between one point and the next, in the icon's units. */
const STEP = 0.55

function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  const [across, down] = [width - 2 * rx, height - 2 * ry]
  const corner = (dx: number, dy: number): string => (rx > 0 ? `a${rx} ${ry} 0 0 1 ${dx * rx} ${dy * ry}` : '')
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`
}

function pathOf([tag, attributes]: IconNode[number]): string {
  const number = (...names: string[]): number => Number(names.map((name) => attributes[name]).find(Boolean) ?? 0)
  if (tag === 'path') return String(attributes.d)
  if (tag === 'line') return `M${number('x1')} ${number('y1')}L${number('x2')} ${number('y2')}`
  if (tag === 'polyline' || tag === 'polygon') return `M${String(attributes.points)}${tag === 'polygon' ? 'z' : ''}`
  const [rx, ry] = [number('r', 'rx', 'ry'), number('r', 'ry', 'rx')]
  if (tag === 'rect') return roundedBox(number('x'), number('y'), number('width'), number('height'), rx, ry)
  return roundedBox(number('cx') - rx, number('cy') - ry, 2 * rx, 2 * ry, rx, ry)
}

function linesOf(path: string): Line[] {
  const lines: Line[] = []
  const onCanvas = ({ x, y }: { x: number; y: number }): Line => [x, y].map((each) => Math.round(MARGIN + each * SCALE))
  for (const part of new svgPathProperties(path).getParts()) {
    if (!(part.length > 0)) continue
    const start = onCanvas(part.start)
    let line = lines.at(-1)
    if (!line || line.slice(-2).join() !== start.join()) lines.push((line = start))
    const steps = Math.ceil(part.length / STEP)
    for (let step = 1; step < steps; step++) line.push(...onCanvas(part.getPointAtLength((part.length * step) / steps)))
    line.push(...onCanvas(part.end))
  }
  return lines
}

const outlines = new Map<string, Outline>()

/** lucide's icon of a word (ISC licence), as lines to draw. Empty for a word that has none. */
export function outlineOf({ icon = '' }: Pick<Word, 'icon'>): Outline {
  const name = icon.replace(/(?:^|-)(.)/g, (_dash, first: string) => first.toUpperCase())
  const outline = outlines.get(icon) ?? (icons as Partial<Record<string, IconNode>>)[name]?.map(pathOf).flatMap(linesOf)
  outlines.set(icon, outline ?? [])
  return outline ?? []
}
