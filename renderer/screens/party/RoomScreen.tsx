import { LayoutGrid, Pause, Play } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Round } from '../../../shared/cup/rounds'
import type { MatchView, RoomView } from '../../../shared/protocol/events'
import { loadGame } from '../../play/useGame'
import { play } from '../../stage/sound'
import { Button } from '../../ui/Button'
import { useParty } from './context'
import { EndScreen } from './EndScreen'
import { HolyMolyResult } from './HolyMolyResult'
import { isPlaying } from './isPlaying'
import { LobbyScreen } from './LobbyScreen'
import { comingRound } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import { SidePanel } from './SidePanel'
import { useAwake } from './useAwake'
import { useBackGuard } from './useBackGuard'

const MatchScreen = lazy(() => import('../../games/holymoly/MatchScreen'))
const RaceScreen = lazy(() => import('../race/RaceScreen'))
const RaceResult = lazy(() => import('../race/RaceResult'))
const IntervalScreen = lazy(() => import('../cup/IntervalScreen'))
const CupResult = lazy(() => import('../cup/CupResult'))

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
      whilePaused={room.canLead ? resume : <p>{t('room.pausedText')}</p>}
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

function Result({ room: { match, race, cup } }: { room: RoomView }): ReactElement | null {
  if (cup) return <CupResult rounds={cup.played} isLive />
  if (race) return <RaceResult race={race} />
  return match?.game.phase.name === 'over' ? <HolyMolyResult result={match.game.phase.result} /> : null
}

export function RoomScreen({ room }: { room: RoomView }): ReactElement {
  const [dismissedId, setDismissedId] = useState<string | null>(null)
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

  const id = (room.cup ?? room.race ?? room.match)?.id
  if (id === undefined || id === dismissedId) return <LobbyScreen room={room} />
  if (isPlaying(room))
    return (
      <Suspense>
        <Running room={room} />
      </Suspense>
    )
  return (
    <EndScreen room={room} onLobby={() => setDismissedId(id)}>
      <Suspense>
        <Result room={room} />
      </Suspense>
    </EndScreen>
  )
}
