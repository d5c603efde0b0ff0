import { Pause, Play } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { MatchView, RoomView } from '../../../shared/protocol/events'
import { play } from '../../stage/sound'
import { Button } from '../../ui/Button'
import { useParty } from './context'
import { EndScreen } from './EndScreen'
import { LobbyScreen } from './LobbyScreen'
import { RoomMenuButton } from './RoomMenu'
import { SidePanel } from './SidePanel'
import { useAwake } from './useAwake'
import { useBackGuard } from './useBackGuard'

const loadMatchScreen = (): Promise<typeof import('../../games/holymoly/MatchScreen')> =>
  import('../../games/holymoly/MatchScreen')
const MatchScreen = lazy(loadMatchScreen)

/** Time for the lobby to paint and fetch its fonts, before the game's code takes the Wi-Fi. */
const PRELOAD_DELAY_MS = 500

function RunningMatch({ room, match }: { room: RoomView; match: MatchView }): ReactElement {
  const { t } = useTranslation()
  const { link, you, send } = useParty()
  const countdown = useStore(link.store, (state) => state.countdown)
  const isOnline = useStore(link.store, (state) => state.status === 'online')
  useBackGuard()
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

export function RoomScreen({ room }: { room: RoomView }): ReactElement {
  const [dismissedMatchId, setDismissedMatchId] = useState<string | null>(null)
  const { match } = room
  useAwake()

  useEffect(() => {
    const timer = setTimeout(() => void loadMatchScreen().catch(console.error), PRELOAD_DELAY_MS)
    return () => clearTimeout(timer)
  }, [])

  const playerCount = room.players.length
  const lastPlayerCount = useRef(playerCount)
  useEffect(() => {
    if (playerCount > lastPlayerCount.current) play('arrive')
    lastPlayerCount.current = playerCount
  }, [playerCount])

  if (!match || match.id === dismissedMatchId) return <LobbyScreen room={room} />
  if (match.game.phase.name === 'over') {
    return <EndScreen room={room} result={match.game.phase.result} onLobby={() => setDismissedMatchId(match.id)} />
  }
  return (
    <Suspense>
      <RunningMatch key={match.id} room={room} match={match} />
    </Suspense>
  )
}
