import { useEffect } from 'react'
import { TICKS_PER_SECOND, type Run } from '../../../shared/formats/run'
import { GAME_IDS } from '../../../shared/solo/rules'
import { goOf, type SaveName } from '../../../shared/solo/saves'
import { forThisDevice, forThisWindow } from '../../platform/memory'
import type { SoloGame } from '../../play/contract'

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

export function rememberMode({ rules }: SoloGame, mode: string): void {
  forThisDevice.set(`${rules.id}.mode`, mode)
}

export function lastMode({ rules }: SoloGame): string {
  const modes = Object.keys(rules.modes)
  return modes.find((mode) => mode === forThisDevice.get(`${rules.id}.mode`)) ?? modes[0] ?? ''
}
