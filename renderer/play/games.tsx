import { use, type ReactElement } from 'react'
import type { GameId } from '../../shared/solo/rules'
import { addWording } from '../i18n'
import type { PosterProps } from '../ui/art/PosterFrame'
import type { SoloGame } from './contract'

const loaders = new Map<GameId, () => Promise<SoloGame>>()

/** The catalog calls this for each game, so that a game which is made of others can reach them without importing them. */
export function addSoloGame(
  id: GameId,
  wording: Parameters<typeof addWording>[1],
  load: () => Promise<SoloGame>,
): void {
  let loading: Promise<SoloGame> | undefined
  addWording(id, wording)
  loaders.set(id, () => (loading ??= load()))
}

/** For guests, who fetch a game only once it is picked, and the home screen. Solo screens have them all, in `SOLO_GAMES`. */
export const loadGame = (id: GameId): Promise<SoloGame> =>
  loaders.get(id)?.() ?? Promise.reject(new Error(`No game ${id}`))

/** Suspends until the game has loaded. */
export const useGame = (id: GameId): SoloGame => use(loadGame(id))

/** Suspends until the game has loaded. */
export function GamePoster({ game, ...size }: PosterProps & { game: GameId }): ReactElement {
  const { Poster } = useGame(game)
  return <Poster {...size} />
}
