import type { ReactElement } from 'react'
import './app/no-eval'
import './ui/tokens.css'
import './ui/base.css'
import { showApp } from './app/App'
import { GuestApp } from './app/GuestApp'
import { callOwner, isOwner } from './platform/owner'

/** Not `lazy`: React holds back for 300 ms whatever follows a fallback. */
async function ownerScreens(): Promise<ReactElement> {
  const [{ default: OwnerApp }, party] = await Promise.all([
    import('./app/OwnerApp'),
    callOwner('party.get', null).catch(() => undefined),
  ])
  return <OwnerApp firstParty={party} />
}

void showApp(isOwner ? ownerScreens() : <GuestApp />)
