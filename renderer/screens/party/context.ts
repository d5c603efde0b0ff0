import { createContext, use } from 'react'
import type { PartyView } from '../../../shared/protocol/events'
import type { Send } from '../../../shared/protocol/messages'
import type { PartyLink } from '../../platform/party'
import type { Visit } from './visit'

export interface AtParty extends Pick<PartyView, 'you' | 'house' | 'standing' | 'overview'> {
  visit: Visit
  link: PartyLink
  send: Send
}

export const PartyContext = createContext<AtParty | null>(null)

export function useParty(): AtParty {
  const party = use(PartyContext)
  if (!party) throw new Error('Not at a party')
  return party
}
