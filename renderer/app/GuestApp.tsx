import type { ReactElement } from 'react'
import { parseInvite } from '../../shared/protocol/invite'
import { PartyScreen } from '../screens/party/PartyScreen'
import { armBackGuard } from '../screens/party/useBackGuard'
import type { Visit } from '../screens/party/visit'

const visit: Visit = {
  url: location.origin,
  inviteUrl: location.origin,
  room: parseInvite(location.href)?.code,
  onArrived() {
    // Left in the address, the code would pull a reload back into a room the guest has left.
    history.replaceState(history.state, '', location.pathname)
    armBackGuard()
  },
}

/** A guest's page is the party that served it, and nothing else. */
export function GuestApp(): ReactElement {
  return <PartyScreen visit={visit} />
}
