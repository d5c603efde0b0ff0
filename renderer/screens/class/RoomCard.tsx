import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { ClassRoom, HostEvents } from '../../../shared/protocol/events'
import { Picture } from '../../games/holymoly/Picture'
import { dayName } from '../../games/holymoly/wording'
import { Ghost } from '../../ui/Ghost'
import { useParty } from '../party/context'

interface RoomCardProps {
  room: ClassRoom
  minPlayers: number
  canvas?: HostEvents['canvases'][number]
}

/** Pressing it makes this screen that room's TV. */
export function RoomCard({ room: { code, number, players, game }, minPlayers, canvas }: RoomCardProps): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  function status(): string {
    if (!game)
      return players.length < minPlayers ? t('class.needs', { more: minPlayers - players.length }) : t('room.ready')
    if (game.paused) return t('room.paused')
    const step = game.step === 'handshake' ? 'draw' : game.step === 'over' ? 'result' : game.step
    return `${dayName(t, game.day)} · ${t(`holymoly.steps.${step}`)}`
  }
  return (
    <li>
      <button type="button" className="class-room card" onClick={() => void send('join room', { code })}>
        <span className="top-bar">
          <span className="display grow">{t('room.numbered', { number })}</span>
          <span className={`tag ${game || players.length >= minPlayers ? 'good' : ''}`}>{status()}</span>
        </span>
        <Picture strokes={canvas?.strokes ?? []} players={canvas?.players ?? []} label={t('holymoly.picture')} />
        <span className="class-players">
          {players.some(({ computer }) => computer) && <small className="quiet">{t('class.noPacks')}</small>}
          {players.map(({ id, name, colour, away }) => (
            <span key={id} className={away ? 'class-away' : ''}>
              <Ghost colour={colour} mood={away ? 'sleepy' : 'boo'} />
              <bdi className="one-line">{name}</bdi>
            </span>
          ))}
        </span>
      </button>
    </li>
  )
}
