import { LayoutGrid, Pause, Play } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Round } from '../../../shared/cup/rounds'
import type { MatchView, RoomView } from '../../../shared/protocol/events'
import { loadGame } from '../../play/useGame'
import { play } from '../../stage/sound'
import { Button } from '../../ui/Button'
import { useParty } from './context'
import { EndScreen } from './EndScreen'
import { isPlaying } from './isPlaying'
import { LobbyScreen } from './LobbyScreen'
import { comingRound } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import { hasResult, RoomResult } from './RoomResult'
import { SidePanel } from './SidePanel'
import { useAwake } from './useAwake'
import { useBackGuard } from './useBackGuard'

const MatchScreen = lazy(() => import('../../games/holymoly/MatchScreen'))
const RaceScreen = lazy(() => import('../race/RaceScreen'))
const IntervalScreen = lazy(() => import('../cup/IntervalScreen'))

function preload(game: Round['game']): Promise<unknown> {
  if (game === 'holymoly') return import('../../games/holymoly/MatchScreen')
  return Promise.all([import('../race/RaceScreen'), loadGame(game).then((face) => face.preload())])
}

/** Time for the lobby to paint and fetch its fonts, before the game's code takes the Wi-Fi. */
const PRELOAD_DELAY_MS = 500

function RunningMatch({ room, match }: { room: RoomView; match: MatchView }): ReactElement {
  const { t } = useTranslation()
  const { link, you, send } = useParty()
  const countdown = useStore(link.store, (state) => state.countdown)
  const isOnline = useStore(link.store, (state) => state.status === 'online')
  const setPaused = (paused: boolean): void => void send('pause', { paused })
  const isAnyoneBack = room.players.some(({ away, seated, computer }) => seated && !away && !computer)
  const resume = (
    <Button look="go" className="button-big" icon={Play} onClick={() => setPaused(false)}>
      {t('room.resume')}
    </Button>
  )
  return (
    <MatchScreen
      game={match.game}
      youId={you.id}
      awayIds={room.players.filter((player) => player.away).map((player) => player.id)}
      countdown={{ ...countdown, isPaused: match.paused }}
      isOnline={isOnline}
      sketch={link.sketch}
      send={send}
      controls={
        <>
          {room.number !== null && room.canLead && (
            <Button look="bare" icon={LayoutGrid} onClick={() => void send('leave room', {})}>
              {t('class.back')}
            </Button>
          )}
          {room.canLead && (
            <Button
              look="bare"
              icon={Pause}
              label={t('room.pause')}
              disabled={match.paused}
              onClick={() => setPaused(true)}
            />
          )}
          <RoomMenuButton room={room} />
        </>
      }
      whilePaused={
        <>
          <h2>{t(room.waiting ? 'room.waiting' : 'room.paused')}</h2>
          {room.waiting ? <p>{t('room.waitingText')}</p> : !room.canLead && <p>{t('room.pausedText')}</p>}
          {room.canLead && (isAnyoneBack || !room.waiting) && resume}
        </>
      }
      side={<SidePanel room={room} />}
    />
  )
}

function Running({ room }: { room: RoomView }): ReactElement | null {
  const { match, race, cup } = room
  useBackGuard()
  if (match) return <RunningMatch key={match.id} room={room} match={match} />
  if (race) return <RaceScreen key={race.id} room={room} race={race} />
  return cup && <IntervalScreen room={room} cup={cup} />
}

export function RoomScreen({ room }: { room: RoomView }): ReactElement {
  const { game } = comingRound(room)
  useAwake()

  useEffect(() => {
    const timer = setTimeout(() => void preload(game).catch(console.error), PRELOAD_DELAY_MS)
    return () => clearTimeout(timer)
  }, [game])

  const playerCount = room.players.length
  const lastPlayerCount = useRef(playerCount)
  useEffect(() => {
    if (playerCount > lastPlayerCount.current) play('arrive')
    lastPlayerCount.current = playerCount
  }, [playerCount])

  if (room.inLobby || !hasResult(room)) return <LobbyScreen room={room} />
  if (isPlaying(room))
    return (
      <Suspense>
        <Running room={room} />
      </Suspense>
    )
  return (
    <EndScreen room={room}>
      <RoomResult room={room} isLive />
    </EndScreen>
  )
}
