import type { Context } from 'konva/lib/Context'
import { neighbour } from '../../../shared/games/friendspang/grid'
import type { FriendsPangAction } from '../../../shared/games/friendspang/state'
import { CELL } from '../../stage/art'
import { strokeWith } from '../../stage/effects'
import { token } from '../../stage/token'
import { centreOf } from './poses'

const INSET = 4

/** Traces a box around one cell, or around two neighbours. */
function outline(context: Context, first: number, second = first): void {
  const [a, b] = [centreOf(Math.min(first, second)), centreOf(Math.max(first, second))]
  const side = CELL - 2 * INSET
  context.lineJoin = 'round'
  context.beginPath()
  context.rect(a.x - side / 2, a.y - side / 2, b.x - a.x + side, b.y - a.y + side)
}

function glow(context: Context, colour: string, alpha: number): void {
  context.globalAlpha = alpha
  context.fillStyle = token(colour)
  context.fill()
  strokeWith(context, colour, 4)
}

export function markHeld(context: Context, cell: number): void {
  outline(context, cell)
  glow(context, 'go', 0.5)
}

export function markHint(context: Context, hint: FriendsPangAction): void {
  if ('tap' in hint) outline(context, hint.tap)
  else outline(context, hint.swap, neighbour(hint.swap, hint.to) ?? hint.swap)
  glow(context, 'lilac', 0.35)
}

export function markCursor(context: Context, cell: number): void {
  outline(context, cell)
  strokeWith(context, 'white', 6)
}
