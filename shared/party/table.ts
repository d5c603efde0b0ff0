import type { Place } from '../formats/results'
import type { TableRow } from '../protocol/answers'
import { bestFirst, payFor, placed } from './places'
import type { Guest, PartyState } from './state'

/** In place of what the match paid before, since a guess may be counted after its end. */
export function payOut({ guests }: PartyState, matchId: string, places: readonly Place[]): void {
  const players = places.filter(({ computer }) => !computer)
  const isWon = places.some(({ points }) => points > 0)
  for (const { id, earnings } of guests.values()) {
    const { colour, place, left } = players.find((each) => each.id === id) ?? {}
    if (colour) earnings[matchId] = { points: payFor({ players }, id), hasWon: isWon && place === 1 && !left, colour }
  }
}

/** Tonight's table, of those among them who have played. */
export function tableOf(guests: Iterable<Guest>): TableRow[] {
  const rows = [...guests].flatMap(({ id, name, earnings, member }) => {
    const games = Object.values(earnings)
    const colour = member?.seat?.colour ?? games.at(-1)?.colour
    if (name === null || !colour || games.length === 0) return []
    const points = games.reduce((total, game) => total + game.points, 0)
    return {
      id,
      name,
      colour,
      left: false,
      points,
      games: games.length,
      wins: games.filter(({ hasWon }) => hasWon).length,
    }
  })
  return bestFirst(placed(rows).map((place, index) => ({ games: 0, wins: 0, ...rows[index], ...place })))
}
