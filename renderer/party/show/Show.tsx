import { type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { RoomView } from '../../../shared/protocol/events'
import { useCountdown } from '../../stage/countdown'
import { tensionAt, useMusic } from '../../stage/music/player'
import type { LoadMusic } from '../../stage/music/score'
import { useMatch, useParty } from '../context'
import type { PartyFace } from '../contract'
import { CueBar } from './CueBar'
import { Reactions } from './Reactions'

const LOBBY_MUSIC: LoadMusic = () => import('./music')
/** However long a step is, its music tightens only in the second half of this. */
const TENSE_MS = 40_000

/** What only a room's shared screen has: the music and, on a TV, cues and reactions. */
export default function Show({ room, coming }: { room: RoomView; coming: PartyFace }): ReactElement | null {
  const { t } = useTranslation()
  const { link, you } = useParty()
  const match = useMatch(room)
  const running = room.playing ? match : null
  const cue = running?.face.cue?.(t, running.view)
  const isPaused = running?.view.paused ?? false
  const countdown = useStore(link.store, (state) => state.countdown)
  const tension = useCountdown({ ...countdown, isPaused }, (ms) =>
    cue?.durationMs ? tensionAt(1 - ms / Math.min(cue.durationMs, TENSE_MS)) : 0,
  )
  const face = running?.face ?? (room.howTo && coming)
  useMusic(face?.music ?? LOBBY_MUSIC, tension, isPaused)
  if (!you.tv) return null
  return (
    <>
      {cue && <CueBar {...(isPaused ? { text: t(room.waiting ? 'room.waiting' : 'room.paused') } : cue)} />}
      {room.inLobby && room.players.length > 0 && <CueBar text={t('show.pickFace')} />}
      <Reactions />
    </>
  )
}
