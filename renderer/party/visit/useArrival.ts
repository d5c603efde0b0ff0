import i18next, { t } from 'i18next'
import { useEffect, useRef, useState } from 'react'
import { preferredLanguage } from '../../../shared/language'
import type { PartyView } from '../../../shared/protocol/events'
import type { Send } from '../../../shared/protocol/messages'
import { useSettings } from '../../settings/settings'
import type { Visit } from '../context'

export function isIntroduced({ you }: PartyView): boolean {
  return you.name !== null || you.tv
}

async function introduce({ as }: Visit, send: Send): Promise<void> {
  if (as === 'tv' || as === 'class') await send('tv', {})
  if (as === 'player') await send('name', { name: useSettings.getState().name || t('host.defaultName') })
}

const FIRST_CLASS_ROOMS = 4

async function practise(
  { play = '', computers = 0, patch }: NonNullable<Visit['practice']>,
  send: Send,
): Promise<void> {
  const language = preferredLanguage([i18next.language])
  await send('create room', { private: true })
  await send('settings', { play, [play]: patch })
  for (let count = 0; count < computers; count++) await send('add computer', { language })
  await send('start', {})
}

async function enter(visit: Visit, { room }: PartyView, send: Send): Promise<void> {
  const { room: wanted, onArrived, as, play, practice } = visit
  if (as && practice && !room) return practise(practice, send)
  if (as === 'class') {
    await send('house', { roomMaking: false })
    await send('class', { action: 'arrange', rooms: FIRST_CLASS_ROOMS })
    await send('class', { action: 'settings', play })
    return
  }
  // Scanning another room's code moves a guest there, but never out of a game or their group.
  if (wanted !== undefined && wanted !== room?.code && !room?.playing && (room?.number ?? null) === null) {
    if (room) await send('leave room', {})
    await (wanted === 'new' ? send('create room', {}) : send('join room', { code: wanted }))
    if (play) await send('settings', { play })
  }
  onArrived?.()
}

/** Does, once each, what the visit came for. True while the host is still to answer, so that no screen flashes by. */
export function useArrival(visit: Visit, view: PartyView | null, send: Send): boolean {
  const step = view && (isIntroduced(view) ? 'enter' : 'introduce')
  const begun = useRef(new Set<typeof step>())
  const [done, setDone] = useState<(typeof step)[]>([])

  useEffect(() => {
    if (!view || begun.current.has(step)) return
    begun.current.add(step)
    void (step === 'enter' ? enter(visit, view, send) : introduce(visit, send)).then(() =>
      setDone((steps) => [...steps, step]),
    )
  }, [step, visit, view, send])

  return !done.includes(step)
}
