import { useEffect } from 'react'
import { useCountdown } from '../../stage/countdown'
import { play, type Sound } from '../../stage/sound'
import { closeDialogs } from '../../ui/dialogs/Dialog'
import { isYourTurn, type MatchProps } from './match'

/** Never reads the role card: the people at a table can hear each other's phones. */
function soundFor(match: MatchProps, reveal: Reveal): Sound | null {
  const { phase } = match.game
  if (phase.name === 'handshake') return null
  if (phase.name === 'role') return 'day'
  if (phase.name !== 'result' || !phase.unmasking) return isYourTurn(match) ? 'yourTurn' : 'step'
  if (reveal === 'done') return null
  if (reveal === 'suspense') return 'drumroll'
  return phase.unmasking.caught ? 'caught' : 'escaped'
}

/** Marks each new step with a sound, and clears away dialogs and a phone's keyboard when the step needs the player. */
export function useCues(match: MatchProps, reveal: Reveal): void {
  const { turn, phase } = match.game
  const sound = soundFor(match, reveal)
  useEffect(() => {
    if (sound) play(sound)
  }, [sound, turn])

  const needsPlayer = isYourTurn(match) || (match.game.card !== null && ['role', 'vote', 'guess'].includes(phase.name))
  useEffect(() => {
    if (needsPlayer) closeDialogs()
  }, [needsPlayer, turn])

  const needsScreen = isYourTurn(match) || ['role', 'vote', 'result'].includes(phase.name)
  useEffect(() => {
    const { activeElement, documentElement } = document
    if (needsScreen && documentElement.dataset.shape === 'cramped' && activeElement instanceof HTMLElement)
      activeElement.blur()
  }, [needsScreen, turn])
}

export type Reveal = 'suspense' | 'unmasked' | 'done'

const SUSPENSE_MS = 1800
const UNMASKED_MS = 2400
/** A short result step hurries the show, to leave time for reading. */
const SHARE_OF_STEP = 0.6

/** How far the unmasking has got. It follows the host's clock, so every screen in the room gasps together. */
export function useReveal({ game: { phase, durationMs }, countdown }: MatchProps): Reveal {
  const pace = Math.min(1, (durationMs * SHARE_OF_STEP) / (SUSPENSE_MS + UNMASKED_MS))
  return useCountdown(countdown, (remainingMs) => {
    const shownMs = (durationMs - remainingMs) / pace
    if (phase.name !== 'result' || !phase.unmasking || shownMs >= SUSPENSE_MS + UNMASKED_MS) return 'done'
    return shownMs < SUSPENSE_MS ? 'suspense' : 'unmasked'
  })
}
