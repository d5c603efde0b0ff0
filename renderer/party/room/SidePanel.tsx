import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { inviteCode, useParty } from '../context'
import { ExitButton } from '../hall/ExitButton'
import { Invite } from '../hall/Invite'
import { ReactButton } from '../show/ReactButton'
import { Chat } from './Chat'
import './Chat.css'
import { gameOf } from '../../../shared/party/settings'

/** Beside a game: the chat for a seat, and the way in for whoever only watches. */
export function SidePanel({ room, prompt }: { room: RoomView; prompt?: string }): ReactElement | null {
  const { t } = useTranslation()
  const { you, visit, catalog } = useParty()
  const isChatHeard = room.playing && gameOf(catalog, room.game)?.spec.hearsChat
  if (visit.practice && !isChatHeard) return room.playing ? null : <ExitButton />
  const seat = room.players.find((player) => player.id === you.id)
  if (seat?.seated)
    return (
      <Chat prompt={prompt} isOut={seat.out}>
        {!(room.playing && room.game) && <ReactButton room={room} />}
      </Chat>
    )
  return (
    <div className="watching stack">
      {!you.tv && <p className="quiet">{t('room.watching')}</p>}
      <Invite code={inviteCode(room)} className="invite-small" />
    </div>
  )
}
