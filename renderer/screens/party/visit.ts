/** Which party to go to, and what to do on getting there. */
export interface Visit {
  url: string
  /** The address to show others, which may not be the one this screen uses. */
  inviteUrl: string
  /** Set when the owner has already answered the question; otherwise the name screen asks. */
  as?: 'player' | 'tv' | undefined
  /** A room's code, or `new` to open one. */
  room?: string | undefined
  /** Set at the owner's own party. */
  hosting?: { token: string; onNetwork: boolean }
  onArrived?: () => void
  /** A guest's page has nowhere else to go. */
  onExit?: () => void
}

export function addressOf(url: string): string {
  return url.replace('http://', '')
}
