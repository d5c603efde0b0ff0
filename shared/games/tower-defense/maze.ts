import { below, pick, shuffled, type Random } from '../../random'
import { findPath } from './astar'
import { CELLS, columnOf, rowOf, SIZE } from './grid'

const LAST_ROOM = SIZE - 2
const [SHORTEST_ROUTE, LONGEST_ROUTE] = [37, 45]
const FEWEST_TURNS = 12
const DETOURS = 3

const isInside = (cell: number): boolean => [columnOf(cell), rowOf(cell)].every((line) => line > 0 && line <= LAST_ROOM)
const ROOMS = CELLS.filter((cell) => columnOf(cell) % 2 === 1 && rowOf(cell) % 2 === 1)
/** Between two rooms. */
const DOORS = CELLS.filter((cell) => isInside(cell) && (columnOf(cell) + rowOf(cell)) % 2 === 1)

/**
 * Every room's way leads up and right, so a route between the far corners never turns back. One from the left side to
 * the bottom has to climb to where the two ways meet, and come down again.
 */
const ENTRANCES = ROOMS.filter((room) => columnOf(room) === 1).map((room) => room - 1)
const EXITS = ROOMS.filter((room) => rowOf(room) === LAST_ROOM).map((room) => room + SIZE)

export interface Maze {
  /** The open cells, in the order they were carved. */
  carved: number[]
  searched: number[]
  route: number[]
}

/** Each room opens either up or to the right. */
function carveBinaryTree(luck: Random): number[] {
  return ROOMS.flatMap((room) => {
    const doors = [room - SIZE, room + 1].filter(isInside)
    return doors.length > 0 ? [room, doors[below(luck, doors.length)] ?? room] : [room]
  })
}

function isWinding(route: readonly number[]): boolean {
  const turns =
    route.filter((cell, step) => cell - (route[step - 1] ?? NaN) !== (route[step + 1] ?? NaN) - cell).length - 2
  return route.length >= SHORTEST_ROUTE && route.length <= LONGEST_ROUTE && turns >= FEWEST_TURNS
}

function tryMaze(luck: Random): Maze | null {
  const [entrance, exit] = [pick(luck, ENTRANCES), pick(luck, EXITS)]
  const open = new Set([...carveBinaryTree(luck), entrance, exit])
  const between = (from: number, to: number): number[] => findPath(from, to, (cell) => open.has(cell)).path ?? []
  let route = between(entrance, exit)
  if (route.length < SHORTEST_ROUTE) return null

  // A tree has one way through. Each of these doors adds another, for A* to weigh.
  let detours = 0
  for (const door of shuffled(luck, DOORS)) {
    if (open.has(door) || detours === DETOURS) continue
    const across = columnOf(door) % 2 === 0 ? 1 : SIZE
    const onRoute = between(door - across, door + across).filter((cell) => route.includes(cell))
    if (onRoute.length < 3) continue
    open.add(door)
    const newRoute = between(entrance, exit)
    if (newRoute.length < SHORTEST_ROUTE) open.delete(door)
    else [route, detours] = [newRoute, detours + 1]
  }
  if (detours < DETOURS || !isWinding(route)) return null
  return { carved: [...open], route, searched: findPath(entrance, exit, (cell) => open.has(cell)).searched }
}

export function makeMaze(luck: Random): Maze {
  for (;;) {
    const maze = tryMaze(luck)
    if (maze) return maze
  }
}
