import type { ReactElement } from 'react'
import type { GameId } from '../../shared/solo/rules'
import type { PosterProps } from '../ui/PosterFrame'
import { useGame } from './useGame'

/** Suspends until the game has loaded. */
export function GamePoster({ game, ...size }: PosterProps & { game: GameId }): ReactElement {
  const { Poster } = useGame(game)
  return <Poster {...size} />
}
