import type { Sketch } from '../../../shared/games/holymoly/sketch'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import type { Send } from '../../../shared/protocol/messages'
import type { Countdown } from '../../stage/countdown'

/** All that the game's parts are given. They can reach no socket and no store. */
export interface Table {
  game: HolyMolyView
  youId: string
  awayIds: readonly string[]
  countdown: Countdown
  isOnline: boolean
  sketch: Sketch
  send: Send
}

/** Who is drawing or, in the moment between turns, about to. */
export function drawerOf({ phase }: HolyMolyView): string | null {
  if (phase.name === 'draw') return phase.drawerId
  return phase.name === 'handshake' ? phase.nextDrawerId : null
}

export function isYourTurn({ game: { phase }, youId }: Table): boolean {
  return phase.name === 'draw' && phase.drawerId === youId
}

export function playerCount({ players }: HolyMolyView): number {
  return players.filter((player) => !player.left).length
}
