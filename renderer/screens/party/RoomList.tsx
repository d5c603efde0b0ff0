import { Users } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomListing } from '../../../shared/protocol/events'
import { Ghost } from '../../ui/Ghost'
import { useParty } from './context'
import { roomName } from './naming'

function RoomRow({ room }: { room: RoomListing }): ReactElement {
  const { t } = useTranslation()
  const { you, send } = useParty()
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
          {t(room.play === 'holymoly' ? `holymoly.presets.${room.preset}` : `${room.play}.name`)}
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
