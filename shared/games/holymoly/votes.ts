import type { PresetId } from './spec'

export interface VoteCount {
  playerId: string
  votes: number
}

const LARGEST_CLASSIC_GROUP = 3

/** Most votes first. A player with no vote has no row. */
export function countVotes(choices: Iterable<string | null>): VoteCount[] {
  const counts = new Map<string, number>()
  for (const choice of choices) if (choice !== null) counts.set(choice, (counts.get(choice) ?? 0) + 1)
  // Ties go by id: the order in which ballots came would tell who cast them.
  return [...counts]
    .map(([playerId, votes]) => ({ playerId, votes }))
    .sort((a, b) => b.votes - a.votes || (a.playerId < b.playerId ? -1 : 1))
}

function tiedForMost(counts: readonly VoteCount[]): string[] {
  return counts.filter(({ votes }) => votes === counts[0]?.votes).map(({ playerId }) => playerId)
}

/** The accused. The human is caught if among them. */
export function topGroup(preset: PresetId, counts: readonly VoteCount[]): string[] {
  const first = tiedForMost(counts)
  if (preset === 'shuffle') return first.length === 1 ? first : []
  if (first.length > LARGEST_CLASSIC_GROUP) return []
  if (first.length !== 1) return first
  const withSecond = [...first, ...tiedForMost(counts.slice(1))]
  return withSecond.length > LARGEST_CLASSIC_GROUP ? first : withSecond
}
