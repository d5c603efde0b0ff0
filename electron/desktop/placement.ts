import { readFileSync } from 'node:fs'
import type { Rectangle as Area } from 'electron'

export const SMALLEST = { width: 900, height: 640 }
const USUAL = { width: 1200, height: 800 }

export interface Placement {
  bounds: Area
  isMaximized: boolean
  isFullScreen: boolean
}

/** Checked without zod, which the window would have to wait for. A missing or damaged file is a first launch. */
export function readPlacement(file: string): Placement | undefined {
  try {
    const placement = JSON.parse(readFileSync(file, 'utf8')) as Placement
    const { x, y, width, height } = placement.bounds
    return [x, y, width, height].every(Number.isSafeInteger) ? placement : undefined
  } catch {
    return undefined
  }
}

function overlap(a: Area, b: Area): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, across) * Math.max(0, down)
}

/** Wholly on the monitor that holds most of it or, if that one is gone, in the middle of the first. */
export function fitted(last: Area | undefined, workAreas: readonly [Area, ...Area[]]): Area {
  const [home] = last
    ? workAreas.filter((area) => overlap(area, last) > 0).sort((a, b) => overlap(b, last) - overlap(a, last))
    : []
  const area = home ?? workAreas[0]
  function along(start: 'x' | 'y', length: 'width' | 'height'): [number, number] {
    const size = Math.max(SMALLEST[length], Math.min((last ?? USUAL)[length], area[length]))
    const room = area[length] - size
    const offset = home && last ? last[start] - area[start] : Math.round(room / 2)
    return [area[start] + Math.max(0, Math.min(offset, room)), size]
  }
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')]
  return { x, y, width, height }
}
