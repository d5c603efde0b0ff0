import { Suspense, use, type ComponentType, type ReactElement } from 'react'
import type { GameId } from '../../shared/solo/rules'
import { addGameWording, fetchWording, type GameTexts, type Wording } from '../i18n'
import type { PosterProps } from '../ui/art/PosterFrame'
import { loadOnce } from '../ui/preloadable'
import type { SoloGame } from './contract'

/** Each loads by itself, so that the home screen and a lobby can show a game without its code. */
export interface SoloParts {
  wording: Wording<GameTexts>
  /** Fills whatever box it is given, at a scale where about `rows` of the game's pieces fit its height. */
  Poster: ComponentType<PosterProps>
  load: () => Promise<SoloGame>
}

const games = new Map<GameId, SoloParts>()

/** The catalog calls this for each game, so that a game which is made of others can reach them without importing them. */
export function addSoloGame(id: GameId, { wording, Poster, load }: SoloParts): void {
  async function loadWhole(): Promise<SoloGame> {
    addGameWording(id, wording)
    return (await Promise.all([load(), fetchWording()]))[0]
  }
  games.set(id, { wording, Poster, load: loadOnce(loadWhole) })
}

/** For guests, who fetch a game only once it is picked, and the home screen. Solo screens have them all, in `SOLO_GAMES`. */
export const loadGame = (id: GameId): Promise<SoloGame> =>
  games.get(id)?.load() ?? Promise.reject(new Error(`No game ${id}`))

/** Suspends until the game has loaded. */
export const useGame = (id: GameId): SoloGame => use(loadGame(id))

export function GamePoster({ game, ...size }: PosterProps & { game: GameId }): ReactElement {
  const Poster = games.get(game)?.Poster
  return <Suspense>{Poster && <Poster {...size} />}</Suspense>
}
