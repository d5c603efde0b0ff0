import { t } from 'i18next'
import { useEffect, useMemo } from 'react'
import type { Send } from '../../../shared/protocol/messages'
import { forThisDevice } from '../../platform/memory'
import { PartyLink } from '../../platform/party'
import { play } from '../../stage/sound'
import { showToast } from '../../ui/toast'
import type { Visit } from './visit'

function openLink(url: string, ownerToken: string | undefined): { link: PartyLink; send: Send } {
  // Kept for the device, not the tab, because scanning the code again opens a new tab.
  const key = `token.${url}`
  const link = new PartyLink({
    url,
    canPoll: url === location.origin,
    token: ownerToken ?? forThisDevice.get(key),
    keepToken: (token) => token !== ownerToken && forThisDevice.set(key, token),
  })
  const send: Send = async (event, payload, options) => {
    const refusal = await link.send(event, payload)
    // `inRoom` is the second half of a double tap on a way in, whose first half worked.
    if (options?.quiet || refusal === 'inRoom') return refusal === null
    if (refusal) play('refused')
    showToast(refusal && t(`refusals.${refusal}`))
    return refusal === null
  }
  return { link, send }
}

/** A connection that lasts as long as the screen does. */
export function useLink({ url, hosting }: Visit): { link: PartyLink; send: Send } {
  const ownerToken = hosting?.token
  const opened = useMemo(() => openLink(url, ownerToken), [url, ownerToken])

  useEffect(() => {
    const { link } = opened
    function wake(): void {
      if (!document.hidden) link.wake()
    }
    link.connect()
    document.addEventListener('visibilitychange', wake)
    return () => {
      document.removeEventListener('visibilitychange', wake)
      link.close()
    }
  }, [opened])

  return opened
}
