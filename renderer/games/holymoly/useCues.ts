import { useEffect } from 'react'
import { play, type Sound } from '../../stage/sound'
import { closeDialogs } from '../../ui/Dialog'
import { isYourTurn, type Table } from './table'
import type { Reveal } from './useReveal'

/** Never reads the role card: the people at a table can hear each other's phones. */
function soundFor(table: Table, reveal: Reveal): Sound | null {
  const { phase } = table.game
  if (phase.name === 'handshake') return null
  if (phase.name === 'role') return 'day'
  if (phase.name !== 'result' || !phase.unmasking) return isYourTurn(table) ? 'yourTurn' : 'step'
  if (reveal === 'done') return null
  if (reveal === 'suspense') return 'drumroll'
  return phase.unmasking.caught ? 'caught' : 'escaped'
}

/** Marks each new step with a sound, and clears away dialogs and a phone's keyboard when the step needs the player. */
export function useCues(table: Table, reveal: Reveal): void {
  const { turn, phase } = table.game
  const sound = soundFor(table, reveal)
  useEffect(() => {
    if (sound) play(sound)
  }, [sound, turn])

  const needsPlayer = isYourTurn(table) || (table.game.card !== null && ['role', 'vote', 'guess'].includes(phase.name))
  useEffect(() => {
    if (needsPlayer) closeDialogs()
  }, [needsPlayer, turn])

  const needsScreen = isYourTurn(table) || ['role', 'vote', 'result'].includes(phase.name)
  useEffect(() => {
    const { activeElement, documentElement } = document
    if (needsScreen && documentElement.dataset.shape === 'cramped' && activeElement instanceof HTMLElement)
      activeElement.blur()
  }, [needsScreen, turn])
}
