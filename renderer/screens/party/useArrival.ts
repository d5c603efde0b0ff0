import i18next, { t } from 'i18next'
import { useEffect, useRef, useState } from 'react'
import type { PartyView } from '../../../shared/protocol/events'
import type { Send } from '../../../shared/protocol/messages'
import { useSettings } from '../../app/settings'
import { isPlaying } from './isPlaying'
import type { Practice, Visit } from './visit'

export function isIntroduced({ you }: PartyView): boolean {
  return you.name !== null || you.tv
}

async function introduce({ as }: Visit, send: Send): Promise<void> {
  if (as === 'tv' || as === 'class') await send('tv', {})
  if (as === 'player') await send('name', { name: useSettings.getState().name || t('host.defaultName') })
}

const FIRST_CLASS_ROOMS = 4
const COMPUTERS_IN_PRACTICE = 3

/** Time to read the prompts and pick a guide, and no long wait on a vote that the computers cast at once. */
async function practise({ role, isCoached }: Practice, send: Send): Promise<void> {
  const language = i18next.language === 'ko' ? 'ko' : 'en'
  const seconds = isCoached
    ? { role: 12, draw: 60, talk: 90, vote: 20, guess: 90, result: 15 }
    : { role: 6, draw: 30, vote: 12 }
  await send('create room', { private: true })
  for (let count = 0; count < COMPUTERS_IN_PRACTICE; count++) await send('add computer', { language })
  await send('settings', { holymoly: { role, days: isCoached ? 1 : 3, seconds } })
  await send('start', {})
}

async function enter(visit: Visit, { room }: PartyView, send: Send): Promise<void> {
  const { room: wanted, onArrived, as, practice } = visit
  if (as && practice && !room) return practise(practice, send)
  if (as === 'class') {
    await send('house', { roomMaking: false })
    await send('class', { action: 'arrange', rooms: FIRST_CLASS_ROOMS })
    return
  }
  // Scanning another room's code moves a guest there, but never out of a game.
  if (wanted !== undefined && wanted !== room?.code && !isPlaying(room)) {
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
