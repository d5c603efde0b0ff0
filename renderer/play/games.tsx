import { use, type ReactElement } from 'react'
import type { GameId } from '../../shared/solo/rules'
import { addGameWording, fetchWording, type GameTexts, type Wording } from '../i18n'
import type { PosterProps } from '../ui/art/PosterFrame'
import { loadOnce } from '../ui/preloadable'
import type { SoloGame } from './contract'

const loaders = new Map<GameId, () => Promise<SoloGame>>()

/** The catalog calls this for each game, so that a game which is made of others can reach them without importing them. */
export function addSoloGame(id: GameId, wording: Wording<GameTexts>, load: () => Promise<SoloGame>): void {
  async function loadWhole(): Promise<SoloGame> {
    addGameWording(id, wording)
    return (await Promise.all([load(), fetchWording()]))[0]
  }
  loaders.set(id, loadOnce(loadWhole))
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
