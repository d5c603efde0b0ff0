import type { Friend } from '../../shared/formats/friends'
import type { FriendRecord } from '../../shared/protocol/friends'
import type { Wins } from '../../shared/protocol/results'
import { GAME_IDS } from '../../shared/solo/rules'
import { personOf, remembering } from '../../shared/text'
import { findExhibits } from '../gallery/search'
import { tallyWins } from '../results/calls'
import type { Store } from '../store/store'

const peopleOf = ({ name, nickname }: Friend): string[] => [name, nickname].filter(Boolean).map(personOf)

function sumOf(tallies: readonly Wins[]): Omit<Wins, 'name'> {
  const sum: Omit<Wins, 'name'> = { games: 0, wins: 0, byRole: {} }
  for (const { games, wins, byRole } of tallies) {
    sum.games += games
    sum.wins += wins
    for (const [role, count] of Object.entries(byRole)) sum.byRole[role] = (sum.byRole[role] ?? 0) + count
  }
  return sum
}

/** What was played here under a friend's name or nickname. */
export async function recordOf(store: Store, friend: Friend, limit: number): Promise<FriendRecord> {
  const [people, personNamed] = [peopleOf(friend), remembering(personOf)]
  const isTheirs = ({ name }: { name: string }): boolean => people.includes(personNamed(name))
  const rows = store.results.rows.filter(({ names }) => names.some((name) => isTheirs({ name })))
  const games = [...new Set(rows.map(({ game }) => game))]
  const played = games.map(async (game) => [game, sumOf((await tallyWins(store, game)).filter(isTheirs))] as const)
  const scores = store.rankings.data.entries
    .filter((entry) => isTheirs(entry) && !entry.assisted)
    .sort((a, b) => b.score - a.score)
  return {
    played: Object.fromEntries(await Promise.all(played)),
    best: GAME_IDS.flatMap((game) => {
      const top = scores.find((entry) => entry.game === game)
      return top ? { game, mode: top.mode, score: top.score } : []
    }),
    drawings: await findExhibits(store, { limit }, rows),
  }
}

export const lastPartyId = ({ results }: Store): string | null => results.rows.at(-1)?.partyId ?? null

/** Those who finished a game at the last party, less the owner and those already in the book. */
export function newcomersIn(store: Store): string[] {
  const { friends, settings, results } = store
  const partyId = lastPartyId(store)
  if (partyId === friends.data.answeredPartyId) return []
  const known = new Set([personOf(settings.data.name), ...friends.data.friends.flatMap(peopleOf)])
  const guests = results.rows.flatMap((row) =>
    row.partyId === partyId ? row.names.filter((name) => name !== row.ownerName) : [],
  )
  const byPerson = new Map(guests.map((name) => [personOf(name), name]))
  return [...byPerson.values()].filter((name) => !known.has(personOf(name)))
}
