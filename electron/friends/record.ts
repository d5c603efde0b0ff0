import type { Friend } from '../../shared/formats/friends'
import type { Placing } from '../../shared/formats/matches'
import { tallyPlayers } from '../../shared/games/holymoly/wins'
import type { FriendRecord } from '../../shared/protocol/friends'
import { GAME_IDS } from '../../shared/solo/rules'
import { personOf } from '../../shared/text'
import { drawingsIn } from '../gallery/exhibits'
import type { Store } from '../store/store'

const peopleOf = ({ name, nickname }: Friend): string[] => [name, nickname].filter(Boolean).map(personOf)

/** What was played here under a friend's name or nickname. */
export function recordOf(store: Store, friend: Friend): FriendRecord {
  const people = peopleOf(friend)
  const isTheirs = ({ name }: { name: string }): boolean => people.includes(personOf(name))
  const { entries, clearedWins } = store.rankings.data
  const tallies = tallyPlayers(store.matches.data, clearedWins).filter(isTheirs)
  const total = (key: 'games' | 'asGhost' | 'asHuman'): number => tallies.reduce((sum, tally) => sum + tally[key], 0)
  const scores = entries.filter((entry) => isTheirs(entry) && !entry.assisted).sort((a, b) => b.score - a.score)
  return {
    games: total('games'),
    asGhost: total('asGhost'),
    asHuman: total('asHuman'),
    best: GAME_IDS.flatMap((game) => {
      const top = scores.find((entry) => entry.game === game)
      return top ? { game, mode: top.mode, score: top.score } : []
    }),
    drawings: drawingsIn(store).filter(({ players }) => players.some(isTheirs)),
  }
}

/** Everyone who finished a game at the last party, and its id. */
export function lastParty({ matches, contests }: Store): { partyId: string | null; players: Placing[] } {
  const games = [
    ...matches.data.map(({ result, ...match }) => ({ ...match, players: result.players })),
    ...contests.data,
  ]
  const partyId = games.sort((a, b) => a.finishedAt.localeCompare(b.finishedAt)).at(-1)?.partyId ?? null
  return { partyId, players: games.flatMap((game) => (game.partyId === partyId ? game.players : [])) }
}

/** The last party's players, less the owner and those already in the book. */
export function newcomersIn(store: Store): string[] {
  const { friends, settings } = store
  const { partyId, players } = lastParty(store)
  if (partyId === friends.data.answeredPartyId) return []
  const known = new Set([personOf(settings.data.name), ...friends.data.friends.flatMap(peopleOf)])
  const names = new Map(
    players.filter(({ computer, owner }) => !computer && !owner).map(({ name }) => [personOf(name), name]),
  )
  return [...names].flatMap(([person, name]) => (known.has(person) ? [] : name))
}
