import { useCountdown } from '../../stage/countdown'
import type { Table } from './table'

export type Reveal = 'suspense' | 'unmasked' | 'done'

const SUSPENSE_MS = 1800
const UNMASKED_MS = 2400
/** A short result step hurries the show, to leave time for reading. */
const SHARE_OF_STEP = 0.6

/** How far the unmasking has got. It follows the host's clock, so every screen in the room gasps together. */
export function useReveal({ game: { phase, durationMs }, countdown }: Table): Reveal {
  const pace = Math.min(1, (durationMs * SHARE_OF_STEP) / (SUSPENSE_MS + UNMASKED_MS))
  return useCountdown(countdown, (remainingMs) => {
    const shownMs = (durationMs - remainingMs) / pace
    if (phase.name !== 'result' || !phase.unmasking || shownMs >= SUSPENSE_MS + UNMASKED_MS) return 'done'
    return shownMs < SUSPENSE_MS ? 'suspense' : 'unmasked'
  })
}
