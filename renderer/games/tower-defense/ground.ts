import type { Context } from 'konva/lib/Context'
import { CELLS, centreOf, columnOf, rowOf } from '../../../shared/games/tower-defense/grid'
import type { TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { CELL } from '../../stage/art'
import { strokeWith } from '../../stage/effects'
import type { Painter } from '../../stage/GameCanvas'
import { Sprites } from '../../stage/sprites'
import { token } from '../../stage/token'
import { HEART, PORTAL } from './art'
import { onCanvas, type DefenseFeed } from './input'

const CHEQUERED = CELLS.filter((cell) => cell % 2 === 0)

export function traceRoute(context: Context, route: readonly number[]): void {
  context.lineCap = context.lineJoin = 'round'
  context.beginPath()
  for (const { x, y } of route.map(centreOf).map(onCanvas)) context.lineTo(x, y)
}

function fillCells(context: Context, cells: readonly number[], colour: string, alpha = 1, inset = 0): void {
  context.globalAlpha = alpha
  context.fillStyle = token(colour)
  for (const cell of cells)
    context.fillRect(columnOf(cell) * CELL + inset, rowOf(cell) * CELL + inset, CELL - 2 * inset, CELL - 2 * inset)
}

/** As much of a list as the opening has reached, between two moments of it. All of it afterwards. */
function revealed(state: TowerDefenseState, cells: readonly number[], from: number, to: number): readonly number[] {
  if (state.phase !== 'opening') return cells
  const progress = 1 - state.ticksLeft / state.tuning.openingTicks
  return cells.slice(0, Math.max(0, Math.ceil((cells.length * (progress - from)) / (to - from))))
}

function paintChevrons(context: Context, route: readonly number[]): void {
  context.beginPath()
  route.forEach((cell, step) => {
    const next = route[step + 1]
    if (next === undefined || step % 2 === 0) return
    const { x, y } = onCanvas(centreOf(cell))
    const [across, down] = [(columnOf(next) - columnOf(cell)) * 9, (rowOf(next) - rowOf(cell)) * 9]
    context.moveTo(x - across - 2 * down, y - down - 2 * across)
    context.lineTo(x + across, y + down)
    context.lineTo(x - across + 2 * down, y - down + 2 * across)
  })
  strokeWith(context, 'ink-brown', 8, 0.35)
}

const fliersNear = ({ plan, stage }: TowerDefenseState): boolean =>
  plan?.slice(Math.max(0, stage - 1), stage + 1).some(({ kind }) => kind === 'flying') ?? false

/** An Expedition always shows it, so that it can be built for, and boldly when fliers are out or next. */
function paintFlight(context: Context, state: TowerDefenseState): void {
  traceRoute(context, state.flight)
  if (state.map === 'loop') context.closePath()
  context.setLineDash([1, 44])
  const width = fliersNear(state) ? 22 : 11
  strokeWith(context, 'night', width + 9)
  strokeWith(context, 'sky', width)
  context.setLineDash([])
}

/** The map. It changes only while a maze is being made, when the Field's route does, and as fliers come and go. */
export class Ground implements Painter {
  private readonly sprites = new Sprites()
  private shown: [route: string, openingTicks: number] = ['', -1]

  constructor(private readonly feed: DefenseFeed) {}

  advance(): boolean {
    const { route, phase, ticksLeft } = this.feed.state
    const [lastRoute, lastTicks] = this.shown
    this.shown = [[fliersNear(this.feed.state), ...route].join(), phase === 'opening' ? ticksLeft : -1]
    return this.shown[0] !== lastRoute || this.shown[1] !== lastTicks
  }

  paint(context: Context): void {
    const { state } = this.feed
    const { map } = state
    this.sprites.fit(context)
    fillCells(context, CELLS, map === 'maze' ? 'hedge' : 'grass')
    if (map === 'maze') fillCells(context, CELLS, 'leaf', 0.3, 14)
    fillCells(context, revealed(state, state.carved, 0, 0.45), 'grass')
    fillCells(context, CHEQUERED, 'night', 0.05)
    if (state.phase === 'opening') fillCells(context, revealed(state, state.searched, 0.45, 0.8), 'ink-blue', 0.7, 26)

    const route = revealed(state, state.route, 0.8, 0.95)
    traceRoute(context, route)
    if (map === 'loop') context.closePath()
    // The Field's way is only a track in the grass, since it can be built on.
    if (map !== 'field') strokeWith(context, 'night', 92)
    strokeWith(context, 'sand', map === 'field' ? 56 : 80, map === 'field' ? 0.85 : 1)
    paintChevrons(context, route)
    if (state.plan) paintFlight(context, state)

    this.sprites.draw(context, 'portal', () => PORTAL, onCanvas(centreOf(state.route[0] ?? 0)))
    if (map !== 'loop') this.sprites.draw(context, 'heart', () => HEART, onCanvas(centreOf(state.route.at(-1) ?? 0)))
  }
}
