import type { ReactElement } from 'react'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import type { ResultProps } from '../../party/contract'
import { Summary } from './Summary'

/** The game just played, with its pictures to keep. */
export function LiveResult({
  view,
  isLive,
  awards,
  loadPicture,
}: ResultProps<{ game: HolyMolyView }>): ReactElement | null {
  const { phase } = view.game
  return phase.name === 'over' ? <Summary result={phase.result} {...{ isLive, awards, loadPicture }} /> : null
}
