import { t } from 'i18next'
import { useEffect, useRef, useState } from 'react'
import type { PartyView } from '../../../shared/protocol/events'
import type { Send } from '../../../shared/protocol/messages'
import { useSettings } from '../../app/settings'
import { runningGame } from './runningGame'
import type { Visit } from './visit'

export function isIntroduced({ you }: PartyView): boolean {
  return you.name !== null || you.tv
}

async function introduce({ as }: Visit, send: Send): Promise<void> {
  if (as === 'tv') await send('tv', {})
  if (as === 'player') await send('name', { name: useSettings.getState().name || t('host.defaultName') })
}

async function enter({ room: wanted, onArrived }: Visit, { room }: PartyView, send: Send): Promise<void> {
  // Scanning another room's code moves a guest there, but never out of a game.
  if (wanted !== undefined && wanted !== room?.code && !runningGame(room)) {
    if (room) await send('leave room', {})
    await (wanted === 'new' ? send('create room', {}) : send('join room', { code: wanted }))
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
