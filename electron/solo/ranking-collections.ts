import type { Rankings } from '../../shared/formats/rankings'
import type { Announce } from '../../shared/protocol/owner'
import { restoredIf, type Collections } from '../deleted/bin'
import type { Store } from '../store/store'

type Cleared = Rankings['clearedWins'][number]

/** The screens see a change at once, while its caller waits for the disk. */
export function changeRankings(store: Store, announce: Announce, task: (data: Rankings) => void): Promise<boolean> {
  const stored = store.rankings.update(task)
  announce('rankings.list', 'rankings.best', 'wins.list', 'daily.list', 'friends.record')
  return stored
}

/** A score moves out of the rankings. Wins are counted from the results, so deleting them adds a mark to count from. */
export function rankingCollections(store: Store, announce: Announce): Pick<Collections, 'score' | 'wins'> {
  const change = (task: (data: Rankings) => void): Promise<boolean> => changeRankings(store, announce, task)
  const isOther = (mark: Cleared, { name, at }: Cleared): boolean => mark.name !== name || mark.at !== at
  return {
    score: {
      has: ({ id }) => store.rankings.data.entries.some((entry) => entry.id === id),
      take: ({ id }) => change((data) => (data.entries = data.entries.filter((entry) => entry.id !== id))),
      async putBack(entry) {
        const isEarlier = ({ finishedAt }: typeof entry): boolean => finishedAt <= entry.finishedAt
        return restoredIf(await change(({ entries }) => entries.splice(entries.findLastIndex(isEarlier) + 1, 0, entry)))
      },
      erase: ({ id }) => store.runs.remove(id),
      summarise: (entry) => ({ kind: 'score', entry }),
    },
    wins: {
      has: (cleared) => store.rankings.data.clearedWins.every((mark) => isOther(mark, cleared)),
      take: (cleared) => change(({ clearedWins }) => clearedWins.push(cleared)),
      putBack: async (cleared) =>
        restoredIf(
          await change((data) => (data.clearedWins = data.clearedWins.filter((mark) => isOther(mark, cleared)))),
        ),
      summarise: ({ name, game }) => ({ kind: 'wins', name, game }),
    },
  }
}
