import { t } from 'i18next'
import { useEffect, useMemo } from 'react'
import type { Catalog } from '../../../shared/party/contract'
import type { Send } from '../../../shared/protocol/messages'
import { textOf, useLanguage } from '../../i18n'
import { forThisDevice } from '../../platform/memory'
import { PartyLink } from '../../platform/party'
import { play } from '../../stage/sound'
import { showToast } from '../../ui/notices/Toasts'
import type { AtParty, Visit } from '../context'
import type { PartyFace } from '../contract'
import { useStore } from 'zustand'

type Opened = Pick<AtParty, 'link' | 'streams' | 'send'>

function openLink(url: string, givenToken: string | undefined, { games }: Catalog<PartyFace>): Opened {
  // Kept for the device, not the tab, because scanning the code again opens a new tab.
  const key = `token.${url}`
  const link = new PartyLink({
    url,
    canPoll: url === location.origin,
    token: givenToken ?? forThisDevice.get(key),
    keepToken: (token) => token !== givenToken && forThisDevice.set(key, token),
  })
  const send: Send = async (event, payload, options) => {
    const refusal = await link.send(event, payload)
    if (refusal) options?.onRefused?.(refusal)
    // `inRoom` is the second half of a double tap on a way in, whose first half worked.
    if (options?.quiet || refusal === 'inRoom') return refusal === null
    if (refusal) play('refused')
    showToast(refusal && (textOf(t, `refusals.${refusal}`) || t('refusals.hostError')))
    return refusal === null
  }
  return { link, streams: new Map(games.map((face) => [face, face.connect(link)])), send }
}

/** A connection that lasts as long as the screen does. */
export function useLink({ url, hosting, token }: Visit, catalog: Catalog<PartyFace>): Opened {
  const givenToken = hosting?.token ?? token
  const language = useLanguage()
  const opened = useMemo(() => openLink(url, givenToken, catalog), [url, givenToken, catalog])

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

  // Words are dealt in the reader's language alone, since the other would give some away.
  const isOnline = useStore(opened.link.store, ({ status }) => status === 'online')
  useEffect(() => {
    if (isOnline) opened.link.emit('language', { language })
  }, [opened, isOnline, language])

  return opened
}
