import * as z from 'zod'
import { settingsSchema } from '../formats/settings'

/** What the owner's second screen is handed. It is in the link's fragment, which no browser sends anywhere. */
const ticketSchema = z.object({
  token: z.string(),
  inviteUrl: z.string(),
  settings: settingsSchema.omit({ name: true, explained: true, met: true }),
})

type Ticket = z.infer<typeof ticketSchema>

export const tvLink = (partyUrl: string, ticket: Ticket): string =>
  `${partyUrl}/#${encodeURIComponent(JSON.stringify(ticket))}`

export function readTicket(fragment: string): Ticket | null {
  try {
    return ticketSchema.parse(JSON.parse(decodeURIComponent(fragment.slice(1))))
  } catch {
    return null
  }
}
