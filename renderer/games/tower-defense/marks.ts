import type { Context } from 'konva/lib/Context'
import { partnersOf, routeWithTower } from '../../../shared/games/tower-defense/building'
import { centreOf, type Place } from '../../../shared/games/tower-defense/grid'
import { towerAt, type Tower, type TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { auraOf, rangeOf, twinsOf } from '../../../shared/games/tower-defense/towers'
import { comingTrick } from '../../../shared/games/tower-defense/tricks'
import { CELL } from '../../stage/art'
import { strokeWith } from '../../stage/effects'
import { token } from '../../stage/token'
import { TYPE_COLOURS } from './art'
import { traceRoute } from './ground'
import { onCanvas, TO_CANVAS, type BoardInput } from './input'

function frame(context: Context, place: Place, colour: string): void {
  const { x, y } = onCanvas(place)
  context.lineJoin = 'round'
  context.beginPath()
  context.rect(x - CELL / 2, y - CELL / 2, CELL, CELL)
  strokeWith(context, 'night', 17)
  strokeWith(context, colour, 9)
}

function dashed(context: Context, colour: string): void {
  context.setLineDash([18, 30])
  strokeWith(context, 'night', 24)
  strokeWith(context, colour, 13)
  context.setLineDash([])
}

function markRange(context: Context, place: Place, range: number, alpha: number): void {
  const { x, y } = onCanvas(place)
  context.beginPath()
  context.arc(x, y, range * TO_CANVAS, 0, 2 * Math.PI)
  context.globalAlpha = 0.25 * alpha
  context.fillStyle = token('white')
  context.fill()
  strokeWith(context, 'night', 5, alpha)
}

function markAura(context: Context, tower: Tower, cells: number): void {
  if (cells === 0) return
  const [{ x, y }, reach] = [onCanvas(tower), (cells + 0.5) * CELL]
  context.beginPath()
  context.rect(x - reach, y - reach, 2 * reach, 2 * reach)
  strokeWith(context, TYPE_COLOURS[tower.type], 12)
}

/** The least that a new tower would reach and, on the Field, the way it would make; or a cross if none can go there. */
function markSite(context: Context, state: TowerDefenseState, cell: number): void {
  const route = routeWithTower(state, cell)
  if (typeof route === 'string') {
    const { x, y } = onCanvas(centreOf(cell))
    context.lineCap = 'round'
    context.beginPath()
    for (const side of [1, -1]) {
      context.moveTo(x - 22, y - 22 * side)
      context.lineTo(x + 22, y + 22 * side)
    }
    return strokeWith(context, 'alert-text', 14)
  }
  markRange(context, centreOf(cell), rangeOf(state, { type: 'power', grade: 'C' }), 0.35)
  const isNew = route.map((each) => !state.route.includes(each))
  if (!isNew.includes(true)) return
  traceRoute(context, route.slice(isNew.indexOf(true) - 1, isNew.lastIndexOf(true) + 2))
  dashed(context, 'go')
}

/** Under the pieces: what the cell under the pointer, or else the chosen one, reaches. */
export function markReach(context: Context, state: TowerDefenseState, input: BoardInput): void {
  const cell = input.hovered ?? input.selected
  if (cell === null || state.phase === 'opening') return
  const tower = towerAt(state, cell)
  if (tower) {
    markRange(context, tower, rangeOf(state, tower), 1)
    markAura(context, tower, auraOf(state, tower.type))
  } else if (!input.dragged) markSite(context, state, cell)
}

/** A ring that closes on a boss as its trick comes, or for a freeze shows the towers that will be caught. */
export function markTrick(context: Context, state: TowerDefenseState): void {
  const coming = comingTrick(state)
  const { warningTicks, freeze } = state.tuning.expedition.tricks
  if (!coming || coming.inTicks > warningTicks) return
  const { x, y } = onCanvas(coming.boss)
  const radius = coming.trick === 'freeze' ? freeze.radius * TO_CANVAS : CELL * (0.9 + coming.inTicks / warningTicks)
  context.beginPath()
  context.arc(x, y, radius, 0, 2 * Math.PI)
  dashed(context, 'alert')
}

function markMerge(context: Context, state: TowerDefenseState, onto: Tower, withCell?: number): void {
  const partners = partnersOf(state, onto, withCell)
  if (typeof partners === 'string') return
  context.lineCap = 'round'
  context.beginPath()
  for (const partner of partners)
    for (const { x, y } of [onCanvas(onto), onCanvas(partner), onCanvas(onto)]) context.lineTo(x, y)
  strokeWith(context, 'night', 16, 0.5)
  strokeWith(context, 'go', 8)
  for (const tower of [onto, ...partners]) frame(context, tower, 'go')
}

/** Also under the pieces: the chosen cell, and the three towers that a merge would take. */
export function markChoice(context: Context, state: TowerDefenseState, input: BoardInput): void {
  const { selected, hovered, dragged } = input
  if (selected === null || state.phase === 'opening') return
  const tower = towerAt(state, selected)
  const target = dragged && hovered !== null ? towerAt(state, hovered) : undefined
  if (tower && dragged) for (const twin of twinsOf(state, tower)) frame(context, twin, 'lilac')
  if (target && dragged) markMerge(context, state, target, dragged.cell)
  else if (tower && !dragged) markMerge(context, state, tower)
  frame(context, centreOf(selected), 'white')
}
