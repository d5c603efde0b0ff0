import TinyQueue from 'tinyqueue'
import { DIRECTIONS } from '../../grid'
import { CELLS, columnOf, neighbour, rowOf } from './grid'

const NEIGHBOURS = CELLS.map((cell) => DIRECTIONS.flatMap((direction) => neighbour(cell, direction) ?? []))

interface Node {
  cell: number
  before: Node | null
  steps: number
  stepsLeftAtBest: number
  order: number
}

/** A total order, so that the path never depends on how the queue breaks ties. */
function compare(a: Node, b: Node): number {
  const byLength = a.steps + a.stepsLeftAtBest - b.steps - b.stepsLeftAtBest
  return byLength || a.stepsLeftAtBest - b.stepsLeftAtBest || a.order - b.order
}

export interface Search {
  /** A shortest one, with both ends. */
  path: number[] | null
  /** The cells that were tried, in order. */
  searched: number[]
}

export function findPath(from: number, to: number, isOpen: (cell: number) => boolean): Search {
  let order = 0
  const nodeAt = (cell: number, before: Node | null): Node => ({
    cell,
    before,
    steps: before ? before.steps + 1 : 0,
    stepsLeftAtBest: Math.abs(columnOf(cell) - columnOf(to)) + Math.abs(rowOf(cell) - rowOf(to)),
    order: order++,
  })
  const frontier = new TinyQueue([nodeAt(from, null)], compare)
  const searched = new Set<number>()

  for (let node = frontier.pop(); node; node = frontier.pop()) {
    if (searched.has(node.cell)) continue
    searched.add(node.cell)
    if (node.cell === to) return { path: pathTo(node), searched: [...searched] }
    for (const cell of NEIGHBOURS[node.cell] ?? [])
      if (!searched.has(cell) && isOpen(cell)) frontier.push(nodeAt(cell, node))
  }
  return { path: null, searched: [...searched] }
}

function pathTo(end: Node): number[] {
  const path = []
  for (let node: Node | null = end; node; node = node.before) path.push(node.cell)
  return path.reverse()
}
