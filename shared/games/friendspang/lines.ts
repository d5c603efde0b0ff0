import type { Direction } from '../../grid'
import { COLUMNS, neighbour, ROWS } from './grid'

const SHORTEST_LINE = 3

type Kinds = readonly (number | null)[]

/** Lines that share a tile are one match, so that the tile counts once. */
export interface Match {
  cells: number[]
  lines: number[][]
}

const LANES = [...ROWS, ...COLUMNS]

function findLines(kinds: Kinds): number[][] {
  const lines: number[][] = []
  for (const lane of LANES) {
    let start = 0
    lane.forEach((cell, index) => {
      const kind = kinds[cell]
      if (kind !== null && kind === kinds[lane[index + 1] ?? -1]) return
      if (index + 1 - start >= SHORTEST_LINE) lines.push(lane.slice(start, index + 1))
      start = index + 1
    })
  }
  return lines
}

export function findMatches(kinds: Kinds): Match[] {
  let matches: Match[] = []
  for (const line of findLines(kinds)) {
    const crossed = matches.filter((match) => match.cells.some((cell) => line.includes(cell)))
    const lines = [...crossed.flatMap((match) => match.lines), line]
    matches = [...matches.filter((match) => !crossed.includes(match)), { cells: [...new Set(lines.flat())], lines }]
  }
  return matches
}

function twinsBeyond(kinds: Kinds, cell: number, direction: Direction): number {
  const next = neighbour(cell, direction)
  return next !== null && kinds[next] === kinds[cell] ? 1 + twinsBeyond(kinds, next, direction) : 0
}

export function isInLine(kinds: Kinds, cell: number): boolean {
  if (kinds[cell] === null) return false
  const across = twinsBeyond(kinds, cell, 'left') + twinsBeyond(kinds, cell, 'right')
  const down = twinsBeyond(kinds, cell, 'up') + twinsBeyond(kinds, cell, 'down')
  return 1 + Math.max(across, down) >= SHORTEST_LINE
}
