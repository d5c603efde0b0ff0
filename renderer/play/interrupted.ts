import { useEffect } from 'react'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import { forThisWindow } from '../platform/memory'

const KEY = 'playing'

/** Which save is being played. */
export interface Playing {
  game: GameId
  known: boolean
}

const textOf = ({ game, known }: Playing): string => `${game} ${known}`

/** The note stays only if the page goes in mid-game, as in a crash. */
export function useNotePlaying({ game, known }: Playing): void {
  useEffect(() => {
    forThisWindow.set(KEY, textOf({ game, known }))
    return () => forThisWindow.set(KEY, null)
  }, [game, known])
}

export function interruptedGame(): Playing | undefined {
  const saves = GAME_IDS.flatMap((game) => [false, true].map((known) => ({ game, known })))
  return saves.find((save) => textOf(save) === forThisWindow.get(KEY))
}
