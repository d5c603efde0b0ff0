import type { Run } from '../../shared/formats/run'
import { TICKS_PER_SECOND } from '../../shared/solo/rules'
import { goOf } from '../../shared/solo/saves'
import { forThisDevice } from '../platform/memory'

/**
 * A look at the board with the clock stopped is due again after this much play, or this long away. Otherwise leaving and
 * continuing, over and over, would be free time to hunt for moves.
 */
const PLAY_TICKS = 10 * TICKS_PER_SECOND
const AWAY_MS = 10 * 60_000

const keyOf = ({ game, origin }: Run): string => `${game}.look.${origin ?? 'own'}`

export function noteLook(run: Run, nowMs: number): void {
  forThisDevice.set(keyOf(run), [run.ticks, nowMs, goOf(run)].join('\n'))
}

export function isLookDue(run: Run, nowMs: number): boolean {
  const [ticks, atMs, go] = forThisDevice.get(keyOf(run))?.split('\n') ?? []
  return go !== goOf(run) || run.ticks - Number(ticks) >= PLAY_TICKS || nowMs - Number(atMs) >= AWAY_MS
}
