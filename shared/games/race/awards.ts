import { awardFor } from '../../party/awards'
import type { Award } from '../../party/contract'
import type { Playback } from '../../solo/playback'
import type { RaceState } from './state'

export function awards({ players }: RaceState): Award[] {
  const playbackOf = (id: string): Playback | undefined => players.find((player) => player.id === id)?.playback
  const moves = (id: string): number => playbackOf(id)?.run.actions.length ?? 0
  return [
    ...awardFor('bestMoves', players, (id) => Math.round((playbackOf(id)?.summary.score ?? 0) / moves(id))),
    ...awardFor('mostMoves', players, moves),
  ]
}
