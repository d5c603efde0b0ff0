import { useEffect } from 'react'
import type { TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { waveOf } from '../../../shared/games/tower-defense/waves'
import type { Career } from '../../play/contract'
import { useReading } from '../../stage/feed'
import type { DefenseFeed } from './input'

function inSight(state: TowerDefenseState): string[] {
  if (state.stage === 0) return []
  const { kind, trick } = waveOf(state, state.stage)
  const hasSplinters = kind === 'splitter' || trick === 'summon'
  return [kind, ...(trick ? [trick] : []), ...(hasSplinters ? ['splinter'] : []), ...state.offer]
}

/** Fills the guide as its owner plays. */
export function useMeeting(feed: DefenseFeed, career: Career | undefined): void {
  const names = useReading(feed, () => inSight(feed.state).join(' '))
  useEffect(() => career?.meet(names.split(' ').filter(Boolean)), [names, career])
}
