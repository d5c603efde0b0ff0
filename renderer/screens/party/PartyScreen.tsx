import { WifiOff } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { PartyView } from '../../../shared/protocol/events'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Message } from '../../ui/Message'
import { PartyContext } from './context'
import { ExitButton } from './ExitButton'
import { HallScreen } from './HallScreen'
import { NameScreen } from './NameScreen'
import { RoomScreen } from './RoomScreen'
import { SeatClaim } from './SeatClaim'
import { isIntroduced, useArrival } from './useArrival'
import { useLink } from './useLink'
import { addressOf, type Visit } from './visit'

const ClassScreen = lazy(() => import('../class/ClassScreen'))

const RETRY_LABELS = {
  partyFull: 'link.tryAgain',
  flooding: 'link.tryAgain',
  partyOver: 'link.findNext',
  replaced: 'link.playHere',
  wrongProtocol: 'link.tryAgain',
  wrongKey: 'link.tryAgain',
} as const

function Place({ view }: { view: PartyView }): ReactElement {
  const { t } = useTranslation()
  if (view.standing.turnedOut)
    return (
      <Message mood="worried" title={t('guests.turnedOut')} text={t('refusals.turnedOut')}>
        <ExitButton />
      </Message>
    )
  if (view.room) return <RoomScreen key={view.room.code} room={view.room} />
  if (view.overview?.class)
    return (
      <Suspense>
        <ClassScreen {...view.overview.class} />
      </Suspense>
    )
  return isIntroduced(view) ? <HallScreen rooms={view.rooms} notice={view.notice} /> : <NameScreen />
}

/** The one client path: phones, the owner's window and the TV all come through here. */
export function PartyScreen({ visit }: { visit: Visit }): ReactElement | null {
  const { t } = useTranslation()
  const { link, send } = useLink(visit)
  const status = useStore(link.store, (state) => state.status)
  const view = useStore(link.store, (state) => state.view)
  const isArriving = useArrival(visit, view, send)
  const back = visit.onExit && !visit.hosting && <Button onClick={visit.onExit}>{t('back')}</Button>

  if (status === 'partyOver' && visit.hosting) return null
  if (status !== 'connecting' && status !== 'online' && status !== 'offline') {
    return (
      <Message
        mood={status === 'partyOver' ? 'sleepy' : 'worried'}
        title={t(`link.${status}.title`)}
        text={t(`link.${status}.text`)}
      >
        <Button
          look="go"
          onClick={() => (status === 'wrongProtocol' && !visit.onExit ? location.reload() : link.connect())}
        >
          {t(RETRY_LABELS[status])}
        </Button>
        {back}
      </Message>
    )
  }
  if (!view && status === 'offline') {
    const text = t('link.unreachable.text', { address: addressOf(visit.url) })
    return (
      <Message mood="worried" title={t('link.unreachable.title')} text={text}>
        {back}
      </Message>
    )
  }
  if (!view || isArriving) {
    return (
      <Message mood="boo" title={t('link.connecting')} isPassing>
        {back}
      </Message>
    )
  }
  const { you, house, standing, overview } = view
  const isRacing = view.room?.race?.isRacing && ['racing', 'waiting'].includes(view.room.race.phase)
  return (
    <PartyContext value={{ visit, link, send, you, house, standing, overview }}>
      <SeatClaim />
      {status !== 'online' && (
        <Banner icon={WifiOff} text={t(isRacing ? 'race.reconnecting' : 'link.reconnecting')} isFloating>
          {back}
        </Banner>
      )}
      <Place view={view} />
    </PartyContext>
  )
}
