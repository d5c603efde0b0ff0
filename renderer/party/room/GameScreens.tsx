import { LayoutGrid, Pause, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { RoomView } from '../../../shared/protocol/events'
import { MuteButton } from '../../settings/SettingsButtons'
import { useCountdown } from '../../stage/countdown'
import { Button } from '../../ui/controls/Button'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { showToast } from '../../ui/notices/Toasts'
import { PrivateButton } from '../class/PrivateButton'
import { useHiding, useMatch, useParty } from '../context'
import { ReviewButton } from '../review/ReviewButton'
import { ReactButton } from '../show/ReactButton'
import { EndScreen } from './EndScreen'
import HowToScreen from './HowToScreen'
import IntervalScreen from './IntervalScreen'
import { RefereeButton } from './RefereeButton'
import { useComing } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import { RoomResult } from './RoomResult'
import { SidePanel } from './SidePanel'

/** Before a match: a Cup's table, a how-to or a warm-up, or one and then the other. */
function Between({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { cup, howTo } = room
  const { link, you, send } = useParty()
  const { WarmUp } = useComing(room).game
  const countdown = { ...useStore(link.store, (state) => state.countdown), isPaused: howTo?.paused ?? true }
  const isTableDone = useCountdown(countdown, (ms) => Number(ms <= (howTo?.lengthMs ?? 0))) === 1
  if (!howTo || (cup?.played.length && !isTableDone)) return cup && <IntervalScreen {...{ room, cup }} />
  if (!WarmUp || !room.players.some(({ id, out }) => id === you.id && !out)) return <HowToScreen {...{ room, howTo }} />
  const startButton = room.canLead && (
    <Button look="go" onClick={() => void send('start', {})}>
      {t('cup.startNow')}
    </Button>
  )
  return <WarmUp settings={howTo} controls={<RoomMenuButton room={room} />} {...{ countdown, startButton }} />
}

function Running({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { link, you, send, visit } = useParty()
  const countdown = useStore(link.store, (state) => state.countdown)
  const isOnline = useStore(link.store, (state) => state.status === 'online')
  const match = useMatch(room)
  const onHide = useHiding(room)
  useBackGuard(() => showToast(t('room.leaveByMenu')))
  if (!match) return <Between room={room} />

  const { face, view, streams } = match
  const setPaused = (paused: boolean): void => void send('pause', { paused })
  const isAnyoneBack = room.players.some(({ away, seated, computer }) => seated && !away && !computer)
  const controls = (
    <>
      {room.number !== null && room.canLead && (
        <Button look="bare" icon={LayoutGrid} onClick={() => void send('leave room', {})}>
          {t('class.back')}
        </Button>
      )}
      {room.number !== null && <ReviewButton code={room.code} />}
      {room.number !== null && <PrivateButton isBrief />}
      <RefereeButton room={room} />
      {room.canLead && face.spec.canPause && (
        <Button
          look="bare"
          icon={Pause}
          label={t('room.pause')}
          disabled={view.paused}
          onClick={() => setPaused(true)}
        />
      )}
      <ReactButton room={room} />
      <RoomMenuButton room={room} />
    </>
  )
  const whilePaused = (
    <>
      <h2>{t(room.waiting ? 'room.waiting' : room.number === null ? 'room.paused' : 'teacher.paused')}</h2>
      {room.waiting ? <p>{t('room.waitingText')}</p> : !room.canLead && <p>{t('room.pausedText')}</p>}
      {room.canLead && (isAnyoneBack || !room.waiting) && (
        <Button look="go" className="button-big" icon={Play} onClick={() => setPaused(false)}>
          {t('room.resume')}
        </Button>
      )}
    </>
  )
  return (
    <face.Screen
      key={view.id}
      {...{ view, streams, isOnline, send, onHide }}
      canLead={room.canLead}
      isTv={you.tv}
      youId={you.id}
      awayIds={room.players.filter((player) => player.away).map((player) => player.id)}
      countdown={{ ...countdown, isPaused: view.paused }}
      isCoached={visit.practice?.isCoached ?? false}
      frame={{ controls, mute: <MuteButton />, whilePaused, side: (prompt) => <SidePanel {...{ room, prompt }} /> }}
    />
  )
}

/** All that a room shows but its lobby. */
export default function GameScreens({ room }: { room: RoomView }): ReactElement {
  if (room.playing) return <Running room={room} />
  return (
    <EndScreen room={room}>
      <RoomResult room={room} isLive />
    </EndScreen>
  )
}
