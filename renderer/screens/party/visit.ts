import type { HolyMolySettings } from '../../../shared/games/holymoly/settings'
import type { HostedParty } from '../../../shared/protocol/owner'

export interface Practice {
  role: HolyMolySettings['role']
  /** With prompts, as the tutorial is. */
  isCoached: boolean
}

/** Which party to go to, and what to do on getting there. */
export interface Visit {
  url: string
  /** The address to show others, which may not be the one this screen uses. */
  inviteUrl: string
  /** Set when the owner has already answered the question; otherwise the name screen asks. */
  as?: 'player' | 'tv' | 'class' | undefined
  /** A room's code, or `new` to open one. */
  room?: string | undefined
  /** Set at the owner's own party. */
  hosting?: HostedParty
  /** Set for a game against computers. */
  practice?: Practice | undefined
  onArrived?: () => void
  /** A guest's page has nowhere else to go. */
  onExit?: () => void
}

export function addressOf(url: string): string {
  return url.replace('http://', '')
}
