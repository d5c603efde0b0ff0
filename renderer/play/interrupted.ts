import { useEffect } from 'react'
import { GAME_IDS } from '../../shared/solo/rules'
import type { SaveName } from '../../shared/solo/saves'
import { forThisWindow } from '../platform/memory'

const KEY = 'playing'

/** Notes which save is being played. The note stays only if the page goes in mid-game, as in a crash. */
export function useNotePlaying({ game, known = false, dailySeed = '' }: SaveName): void {
  useEffect(() => {
    forThisWindow.set(KEY, `${game} ${known} ${dailySeed}`)
    return () => forThisWindow.set(KEY, null)
  }, [game, known, dailySeed])
}

export function interruptedGame(): SaveName | undefined {
  const [name, known, dailySeed] = forThisWindow.get(KEY)?.split(' ') ?? []
  const game = GAME_IDS.find((id) => id === name)
  return game && { game, known: known === 'true', dailySeed: dailySeed === '' ? undefined : dailySeed }
}
