import type { ReactElement } from 'react'
import { parseInvite } from '../../shared/protocol/invite'
import { PartyScreen } from '../screens/party/PartyScreen'
import type { Visit } from '../screens/party/visit'

const visit: Visit = {
  url: location.origin,
  inviteUrl: location.origin,
  room: parseInvite(location.href)?.code,
  // Left in the address, the code would pull a reload back into a room the guest has left.
  onArrived: () => history.replaceState(null, '', location.pathname),
}

/** A guest's page is the party that served it, and nothing else. */
export function GuestApp(): ReactElement {
  return <PartyScreen visit={visit} />
}
