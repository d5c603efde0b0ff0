import { SOLO_RULES } from '../../shared/catalog/solo'
import { isOpen, type Progress } from '../../shared/solo/progress'
import type { Verified } from '../../shared/solo/verdict'
import type { Store } from '../store/store'

export const progressIn = ({ progress }: Store, game: string): Progress =>
  Object.fromEntries(progress.data.flatMap(({ run, ...best }) => (run.game === game ? [[run.mode, best]] : [])))

/** Keeps the best stars of a stage or mode. A seed that came by a code could have been studied, so it earns no star. */
export async function keepClear(store: Store, { run, summary: { stars = 0, score } }: Verified): Promise<boolean> {
  const progress = progressIn(store, run.game)
  if (stars === 0 || run.origin || !isOpen(SOLO_RULES[run.game], progress, run.mode)) return true
  // An equal score is written again, since its first write may have met a full disk.
  const best = progress[run.mode]
  if (best && (stars - best.stars || score - best.score) < 0) return true
  return store.progress.update((clears) => {
    const index = clears.findIndex((clear) => clear.run.game === run.game && clear.run.mode === run.mode)
    clears[index === -1 ? clears.length : index] = { stars, score, run: { ...run, goId: undefined } }
  })
}
