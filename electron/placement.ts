import { z } from 'zod'
import type { Format } from '../shared/formats/format'

export const SMALLEST = { width: 900, height: 640 }
const USUAL = { width: 1200, height: 800 }

const areaSchema = z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() })
const placementSchema = z.object({ bounds: areaSchema, isMaximized: z.boolean(), isFullScreen: z.boolean() })

type Area = z.infer<typeof areaSchema>
export type Placement = z.infer<typeof placementSchema>

export const PLACEMENT_FORMAT: Format<Placement> = { version: 1, schema: placementSchema }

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
