import { WifiOff } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Catalog } from '../../../shared/party/contract'
import { bookingsOf, gameOf } from '../../../shared/party/settings'
import type { PartyView, RoomView } from '../../../shared/protocol/events'
import { textOf } from '../../i18n'
import { FacesContext } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import { Banner } from '../../ui/notices/Banner'
import { Message } from '../../ui/notices/Message'
import { FromTeacher } from '../class/FromTeacher'
import { addressOf, PartyContext, useParty, type AtParty } from '../context'
import type { PartyFace } from '../contract'
import { ExitButton } from '../hall/ExitButton'
import { SeatClaim } from '../hall/Guests'
import { HallScreen } from '../hall/HallScreen'
import { NameScreen } from '../hall/NameScreen'
import { TonightTable } from '../hall/Tonight'
import { RoomScreen } from '../room/RoomScreen'
import { isIntroduced, useArrival } from './useArrival'
import { useLink } from './useLink'

const ClassScreen = lazy(() => import('../class/ClassScreen'))

const RETRY_LABELS = {
  partyFull: 'link.tryAgain',
  flooding: 'link.tryAgain',
  partyOver: 'link.findNext',
  replaced: 'link.playHere',
  wrongKey: 'link.tryAgain',
} as const

/** An installed app keeps its own screens, so a newer host may offer a game that they lack. */
function hasUnknownGame(catalog: Catalog<PartyFace>, { game, settings }: RoomView): boolean {
  const wanted = settings.play === 'cup' ? settings.cup.length : 1
  return bookingsOf(catalog, settings).length < wanted || (game !== null && !gameOf(catalog, game))
}

function Whereabouts({ view }: { view: PartyView }): ReactElement {
  const { t } = useTranslation()
  const { catalog, visit, send } = useParty()
  const { room } = view
  if (room && hasUnknownGame(catalog, room))
    return (
      <Message mood="worried" title={t('link.unknownGame.title')} text={t('link.unknownGame.text')}>
        {/* Leaving first frees the name for the browser. */}
        <Button
          look="go"
          onClick={() => void send('leave room', {}, { quiet: true }).then(() => visit.onOpenPage?.(room.code))}
        >
          {t('link.openPage')}
        </Button>
        <ExitButton />
      </Message>
    )
  if (view.standing.turnedOut)
    return (
      <Message mood="worried" title={t('guests.turnedOut')} text={t('refusals.turnedOut')}>
        <ExitButton />
      </Message>
    )
  if (view.room) return <RoomScreen key={view.room.code} room={view.room} />
  const lesson = view.overview?.class ?? view.projection
  if (lesson)
    return (
      <Suspense>
        <ClassScreen {...lesson} />
      </Suspense>
    )
  return isIntroduced(view) ? <HallScreen rooms={view.rooms} notice={view.notice} /> : <NameScreen />
}

/** The one client path: phones, the owner's window and the TV all come through here. */
export function PartyScreen({ visit, catalog }: Pick<AtParty, 'visit' | 'catalog'>): ReactElement | null {
  const { t } = useTranslation()
  const { link, streams, send } = useLink(visit, catalog)
  const status = useStore(link.store, (state) => state.status)
  const view = useStore(link.store, (state) => state.view)
  const faces = useStore(link.store, (state) => state.faces)
  const table = useStore(link.store, (state) => state.table)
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
        {status === 'partyOver' && (
          <FacesContext value={faces}>
            <TonightTable table={table} />
          </FacesContext>
        )}
        {status === 'wrongProtocol' ? (
          <Button look="go" onClick={() => (visit.onOpenPage ? visit.onOpenPage(visit.room) : location.reload())}>
            {t(visit.onOpenPage ? 'link.openPage' : 'crash.reload')}
          </Button>
        ) : (
          <Button look="go" onClick={() => link.connect()}>
            {t(RETRY_LABELS[status])}
          </Button>
        )}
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
  const { you, house, standing, overview, teacher, room } = view
  const isInPlay = room?.playing && room.players.some(({ id, seated }) => id === you.id && seated)
  return (
    <PartyContext value={{ visit, catalog, link, streams, send, you, house, standing, overview, teacher }}>
      <SeatClaim />
      {status === 'online' && <FromTeacher isPlaying={room?.playing ?? false} />}
      {status !== 'online' && (
        <Banner
          icon={WifiOff}
          text={(isInPlay && textOf(t, `${room.game ?? ''}.reconnecting`)) || t('link.reconnecting')}
          isFloating
        >
          {back}
        </Banner>
      )}
      <FacesContext value={faces}>
        <Whereabouts view={view} />
      </FacesContext>
    </PartyContext>
  )
}
