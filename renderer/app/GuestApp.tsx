import type { ReactElement } from 'react'
import { parseInvite } from '../../shared/protocol/invite'
import { readTicket } from '../../shared/protocol/ticket'
import { PARTY_FACES } from '../catalog'
import type { Visit } from '../party/context'
import { armBackGuard } from '../ui/dialogs/useBackGuard'
import { PartyScreen } from '../party/visit/PartyScreen'
import { changeSettings } from '../settings/settings'

const ticket = readTicket(location.hash)

const visit: Visit = {
  token: ticket?.token,
  url: location.origin,
  inviteUrl: ticket?.inviteUrl ?? location.origin,
  room: parseInvite(location.href)?.code,
  onArrived() {
    // Left in the address, the code would pull a reload back into a room the guest has left.
    history.replaceState(history.state, '', location.pathname + location.hash)
    if (ticket) changeSettings(ticket.settings)
    armBackGuard()
  },
}

/** A guest's page is the party that served it, and nothing else. */
export function GuestApp(): ReactElement {
  return <PartyScreen visit={visit} catalog={PARTY_FACES} />
}
