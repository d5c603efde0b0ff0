import { lazy, Suspense, useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react'
import { roundOf, type Booking } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { RoomLanguages } from '../../match/Word'
import { play } from '../../stage/sound'
import { preloadable } from '../../ui/preloadable'
import { useParty } from '../context'
import type { PartyFace } from '../contract'
import { LobbyScreen } from './LobbyScreen'
import { useComing } from './RoomHelp'
import { RoomMenuDialog } from './RoomMenu'
import { hasResult } from './RoomResult'
import { RoomSettingsDialog } from './RoomSettings'
import { useAwake } from './useAwake'
import '../show/tv.css'

const GameScreens = preloadable(() => import('./GameScreens'))
const Show = lazy(() => import('../show/Show'))

/** Time for the lobby to paint and fetch its fonts, before the game's code takes the Wi-Fi. */
const PRELOAD_DELAY_MS = 1000

function preloadMatch({ game, settings }: Booking<PartyFace>): Promise<unknown> {
  const screens = [GameScreens, RoomMenuDialog, RoomSettingsDialog, game.Screen, game.WarmUp, game.Result].map(
    (screen) => screen?.preload?.(),
  )
  return Promise.all([...screens, game.preload?.(settings), import('../../ui/fonts/display.css')])
}

export function RoomScreen({ room }: { room: RoomView }): ReactElement {
  const { you, visit } = useParty()
  const coming = useComing(room)
  const preload = useEffectEvent(() => preloadMatch(coming).catch(console.error))
  const { game } = roundOf(coming)
  useAwake()

  useEffect(() => {
    const timer = setTimeout(() => void preload(), PRELOAD_DELAY_MS)
    return () => clearTimeout(timer)
  }, [game])

  const playerCount = room.players.length
  const lastPlayerCount = useRef(playerCount)
  useEffect(() => {
    if (playerCount > lastPlayerCount.current) play('arrive')
    lastPlayerCount.current = playerCount
  }, [playerCount])

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-tv', you.tv)
    if (you.tv) import('../../ui/fonts/text.css').catch(console.error)
    return () => document.documentElement.removeAttribute('data-tv')
  }, [you.tv])

  const isSharedScreen = you.tv || (visit.hosting !== undefined && !room.hasTv)
  return (
    <RoomLanguages value={you.tv ? room.languages : []}>
      {room.playing || (!room.inLobby && hasResult(room)) ? (
        <Suspense fallback={<div className="screen" />}>
          <GameScreens room={room} />
        </Suspense>
      ) : (
        <LobbyScreen room={room} />
      )}
      <Suspense>{isSharedScreen && <Show room={room} coming={coming.game} />}</Suspense>
    </RoomLanguages>
  )
}
