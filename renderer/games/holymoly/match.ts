import type { Pen } from '../../../shared/drawing/pen'
import type { Sketch } from '../../../shared/drawing/sketch'
import type { HolyMolyPayloads } from '../../../shared/games/holymoly/wire'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import type { MatchScreenProps } from '../../party/contract'

export type ScreenProps = MatchScreenProps<{ game: HolyMolyView }, Sketch, HolyMolyPayloads>

/** What the screen hands to its parts. */
export interface MatchProps extends Pick<ScreenProps, 'youId' | 'awayIds' | 'countdown' | 'isOnline' | 'send'> {
  game: HolyMolyView
  sketch: Sketch
  pen: Pen | null
}

/** Who is drawing or, in the moment between turns, about to. */
export function drawerOf({ phase }: HolyMolyView): string | null {
  if (phase.name === 'draw') return phase.drawerId
  return phase.name === 'handshake' ? phase.nextDrawerId : null
}

export function isYourTurn({ game: { phase }, youId }: MatchProps): boolean {
  return phase.name === 'draw' && phase.drawerId === youId
}

export function playerCount({ players }: HolyMolyView): number {
  return players.filter((player) => !player.left).length
}
