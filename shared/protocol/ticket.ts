import { knownSettings, type Settings } from '../settings'

/** What a window of the owner's is handed as it opens. It is in the link's fragment, which no browser sends anywhere. */
export interface Ticket {
  settings: Partial<Settings>
  /** For their second screen. */
  token?: string
  inviteUrl?: string
}

export const ticketLink = (page: string, ticket: Ticket): string =>
  `${page}#${encodeURIComponent(JSON.stringify(ticket))}`

export function readTicket(fragment: string): Ticket | null {
  try {
    const { token, inviteUrl, settings } = JSON.parse(decodeURIComponent(fragment.slice(1))) as Record<string, unknown>
    const isTv = typeof token === 'string' && typeof inviteUrl === 'string'
    return { settings: knownSettings(settings), ...(isTv && { token, inviteUrl }) }
  } catch {
    return null
  }
}
