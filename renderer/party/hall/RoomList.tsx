import { Users } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { gameOf } from '../../../shared/party/settings'
import type { RoomListing } from '../../../shared/protocol/events'
import { gameName } from '../../i18n'
import { Ghost } from '../../ui/art/Ghost'
import { roomName, useParty } from '../context'

function RoomRow({ room }: { room: RoomListing }): ReactElement {
  const { t } = useTranslation()
  const { you, send, catalog } = useParty()
  const isFull = room.players >= room.capacity
  const state = room.playing ? 'playing' : isFull ? 'full' : 'waiting'
  return (
    <button
      type="button"
      className="button room-row"
      disabled={isFull && !you.tv}
      onClick={() => void send('join room', { code: room.code })}
    >
      <span className="grow">
        <span className="one-line">{roomName(t, room.number, room.leaderName)}</span>
        <small className="quiet">
          <span className={`tag ${state === 'waiting' ? 'good' : 'warn'}`}>{t(`hall.${state}`)}</span> {room.code} ·{' '}
          {gameOf(catalog, room.play)?.describeListing?.(t, room) ?? gameName(t, room.play)}
        </small>
      </span>
      <Users aria-label={t('room.players')} />
      <span>
        {room.players}/{room.capacity}
      </span>
    </button>
  )
}

export function RoomList({ rooms }: { rooms: RoomListing[] }): ReactElement {
  const { t } = useTranslation()
  return (
    <section className="room-list card" aria-label={t('hall.rooms')}>
      <h2>{t('hall.rooms')}</h2>
      {rooms.length === 0 ? (
        <div className="room-list-empty stack">
          <Ghost mood="sleepy" tint="lilac" />
          <p>{t('hall.empty')}</p>
        </div>
      ) : (
        <ul className="stack">
          {rooms.map((room) => (
            <li key={room.code}>
              <RoomRow room={room} />
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
