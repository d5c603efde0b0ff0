import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { ClassRoom, HostEvents } from '../../../shared/protocol/events'
import { Picture } from '../../drawing/Picture'
import { Ghost } from '../../ui/art/Ghost'
import { useParty } from '../context'
import type { PartyFace } from '../contract'

interface RoomCardProps {
  room: ClassRoom
  face: PartyFace
  /** The class's settings. */
  usual: unknown
  canvas?: HostEvents['canvases'][number]
}

/** Pressing it makes this screen that room's TV. */
export function RoomCard({ room, face, usual, canvas }: RoomCardProps): ReactElement {
  const { code, number, players, settings, startRefusal, game } = room
  const { t } = useTranslation()
  const { send } = useParty()
  function status(): string {
    if (startRefusal === 'tooFewPlayers')
      return t('class.needs', { more: face.spec.seats(settings).least - players.length })
    if (room.waiting) return t('class.offline')
    if (!game) return t(startRefusal === 'noWords' ? 'class.noWords' : 'room.ready')
    if (game.paused) return t('room.paused')
    return face.describeProgress?.(t, game) ?? t('hall.playing')
  }
  return (
    <li>
      <button type="button" className="class-room card" onClick={() => void send('join room', { code })}>
        <span className="top-bar">
          <span className="display grow">{t('room.numbered', { number })}</span>
          <span className={`tag ${(game || startRefusal === null) && !room.waiting ? 'good' : ''}`}>{status()}</span>
        </span>
        <Picture strokes={canvas?.strokes ?? []} artists={canvas?.players ?? []} label={t('drawing.picture')} />
        <span className="class-players">
          {JSON.stringify(settings) !== JSON.stringify(usual) && (
            <small className="quiet">
              {t('class.ownRules')}: {face.describe(t, settings, []).slice(0, 2).join(' · ')}
            </small>
          )}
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
