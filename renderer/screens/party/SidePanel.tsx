import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { Coach } from '../../games/holymoly/Coach'
import { Chat } from './Chat'
import { useParty } from './context'
import { ExitButton } from './ExitButton'
import { Invite } from './Invite'
import { isPlaying } from './isPlaying'
import { inviteCode } from './naming'
import './Chat.css'

/** Beside a game: the chat for a seat, and the way in for whoever only watches. */
export function SidePanel({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { you, visit } = useParty()
  if (visit.practice && !isPlaying(room)) return <ExitButton />
  if (visit.practice)
    return visit.practice.isCoached && room.match ? <Coach game={room.match.game} youId={you.id} /> : null
  if (room.players.some((player) => player.id === you.id && player.seated)) return <Chat />
  return (
    <div className="watching stack">
      {!you.tv && <p className="quiet">{t('room.watching')}</p>}
      <Invite code={inviteCode(room)} className="invite-small" />
    </div>
  )
}
