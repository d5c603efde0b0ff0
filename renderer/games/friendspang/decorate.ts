import { columnOf } from '../../../shared/games/friendspang/grid'
import type { FriendsPangEvent, Tile } from '../../../shared/games/friendspang/state'
import type { Point } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import { floatingText, shockwave, sparks, strokeWith, type Effect, type Effects } from '../../stage/effects'
import type { Placement } from '../../stage/sprites'
import { easeOut, isMotionReduced, token } from '../../stage/token'
import { colourOf } from './art'
import { BOARD, centreOf } from './poses'

type DrawTile = (context: Parameters<Effect>[0], tile: Tile, at: Placement) => void

function flash(cells: readonly number[]): Effect {
  return (context, progress) => {
    context.globalAlpha = (isMotionReduced() ? 0.25 : 0.55) * (1 - progress)
    context.fillStyle = token('cream')
    for (const { x, y } of cells.map(centreOf)) context.fillRect(x - CELL / 2, y - CELL / 2, CELL, CELL)
  }
}

function rays(from: Point, ends: readonly Point[], colour: string, width: number): Effect {
  return (context, progress) => {
    const reach = isMotionReduced() ? 1 : Math.min(1, progress * 4)
    context.lineCap = 'round'
    context.beginPath()
    for (const end of ends) {
      context.moveTo(from.x, from.y)
      context.lineTo(from.x + (end.x - from.x) * reach, from.y + (end.y - from.y) * reach)
    }
    strokeWith(context, colour, width * (1 - progress), 1 - progress * progress)
  }
}

function sweep(tiles: readonly Tile[], drawTile: DrawTile): Effect {
  return (context, progress) =>
    tiles.forEach((tile, cell) => {
      if (tile.thing) return
      const { x, y } = centreOf(cell)
      const fallen = Math.max(0, progress * 1.2 - columnOf(cell) * 0.03)
      if (isMotionReduced()) drawTile(context, tile, { x, y, alpha: 1 - easeOut(progress) })
      else drawTile(context, tile, { x, y: y + BOARD * 1.1 * fallen * (0.5 + fallen / 2) })
    })
}

function blast(effects: Effects, { blast: shape, cell, cells }: Extract<FriendsPangEvent, { type: 'blast' }>): void {
  const centre = centreOf(cell)
  const towards = (...steps: [number, number][]): Point[] =>
    steps.flatMap(([x, y]) => [1, -1].map((way) => ({ x: centre.x + way * x * BOARD, y: centre.y + way * y * BOARD })))
  effects.add(300, flash(cells))
  switch (shape) {
    case 'rainbow':
      return effects.add(450, rays(centre, cells.map(centreOf), 'white', 14))
    case 'cross':
    case 'wideCross':
      return effects.add(400, rays(centre, towards([1, 0], [0, 1]), 'white', shape === 'cross' ? 70 : 220))
    case 'star':
      return effects.add(400, rays(centre, towards([1, 0], [0, 1], [1, 1], [1, -1]), 'white', 70))
    default:
      return effects.add(420, shockwave(centre, 'go', CELL * (0.5 + Math.sqrt(cells.length) / 2)))
  }
}

/** Adds what an event leaves in the air. None of it is needed for a right picture. */
export function decorate(effects: Effects, event: FriendsPangEvent, language: string, drawTile: DrawTile): void {
  switch (event.type) {
    case 'popped': {
      const centres = event.tiles.map(({ cell }) => centreOf(cell))
      const mean = (axis: keyof Point): number => centres.reduce((sum, each) => sum + each[axis], 0) / centres.length
      const isBig = centres.length >= 9
      for (const { cell, kind } of event.tiles)
        effects.add(520, sparks(centreOf(cell), colourOf(kind), isBig ? 4 : 8, 80))
      const margin = isBig ? 1.3 * CELL : 0.8 * CELL
      const at = { x: Math.max(margin, Math.min(BOARD - margin, mean('x'))), y: Math.max(margin, mean('y')) }
      const points = `+${event.points.toLocaleString(language)}`
      return effects.add(850, floatingText(at, points, isBig ? 'go' : 'white', isBig ? 66 : 46))
    }
    case 'blast':
      return blast(effects, event)
    case 'made':
      return effects.add(380, shockwave(centreOf(event.cell), 'white', CELL * 0.9))
    case 'melted':
    case 'cracked':
      return effects.add(
        520,
        sparks(centreOf(event.cell), event.type === 'melted' ? 'paint-sky' : 'paint-silver', 6, 80),
      )
    case 'delivered':
    case 'spread':
      return effects.add(450, shockwave(centreOf(event.cell), event.type === 'spread' ? 'grape' : 'go', CELL))
    case 'redealt':
      return effects.add(330, sweep(event.swept, drawTile))
    default:
  }
}
