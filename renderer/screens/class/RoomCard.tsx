import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { PRESETS, type HolyMolySettings } from '../../../shared/games/holymoly/settings'
import type { ClassRoom, HostEvents } from '../../../shared/protocol/events'
import { Picture } from '../../games/holymoly/Picture'
import { dayName, presetOf } from '../../games/holymoly/wording'
import { Ghost } from '../../ui/Ghost'
import { useParty } from '../party/context'

interface RoomCardProps {
  room: ClassRoom
  /** The class's. */
  usual: HolyMolySettings
  canvas?: HostEvents['canvases'][number]
}

/** Pressing it makes this screen that room's TV. */
export function RoomCard({ room, usual, canvas }: RoomCardProps): ReactElement {
  const { code, number, players, settings, startRefusal, game } = room
  const { t } = useTranslation()
  const { send } = useParty()
  function status(): string {
    if (startRefusal === 'tooFewPlayers')
      return t('class.needs', { more: PRESETS[settings.preset].minPlayers - players.length })
    if (room.waiting) return t('class.offline')
    if (!game) return t(startRefusal === 'noWords' ? 'class.noWords' : 'room.ready')
    if (game.paused) return t('room.paused')
    const step = game.step === 'handshake' ? 'draw' : game.step === 'over' ? 'result' : game.step
    return `${dayName(t, game.day)} · ${t(`holymoly.steps.${step}`)}`
  }
  return (
    <li>
      <button type="button" className="class-room card" onClick={() => void send('join room', { code })}>
        <span className="top-bar">
          <span className="display grow">{t('room.numbered', { number })}</span>
          <span className={`tag ${(game || startRefusal === null) && !room.waiting ? 'good' : ''}`}>{status()}</span>
        </span>
        <Picture strokes={canvas?.strokes ?? []} players={canvas?.players ?? []} label={t('holymoly.picture')} />
        <span className="class-players">
          {JSON.stringify(settings) !== JSON.stringify(usual) && (
            <small className="quiet">
              {t('class.ownRules')}: {t(`holymoly.presets.${presetOf(settings)}`)} ·{' '}
              {t('holymoly.settings.dayCount', { count: settings.days })}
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
