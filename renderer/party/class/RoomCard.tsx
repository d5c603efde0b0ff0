import { Clock } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { ClassRoom } from '../../../shared/protocol/events'
import { Picture } from '../../drawing/Picture'
import { HideButton } from '../../match/HideButton'
import type { PartyState } from '../../platform/party'
import { clockText, useCountdown } from '../../stage/countdown'
import { useParty } from '../context'
import type { PartyFace } from '../contract'
import { minutesOf } from '../minutes'
import { Pupil, useDropping } from './Groups'

type Canvas = PartyState['canvases'][number]

interface RoomCardProps {
  room: ClassRoom
  face: PartyFace
  /** The class's settings. */
  usual: unknown
  canvas?: Canvas | undefined
}

/** The step's clock, and a guess at the rest of the game. */
function TimeLeft({ room, face, canvas }: Pick<RoomCardProps, 'room' | 'face'> & { canvas: Canvas }): ReactElement {
  const { t } = useTranslation()
  const countdown = { remainingMs: canvas.remainingMs ?? 0, at: canvas.at, isPaused: room.game?.paused ?? true }
  const seconds = useCountdown(countdown, (ms) => Math.ceil(ms / 1000))
  const whole = minutesOf([{ game: face, settings: room.settings }], room.players.length)
  return (
    <p className="class-time" role="timer">
      <Clock aria-hidden />
      <b>{clockText(seconds)}</b>
      <span className="quiet one-line">
        {t('class.minutesLeft', { minutes: Math.max(1, Math.round(whole * (1 - canvas.shareDone))) })}
      </span>
    </p>
  )
}

/** Pressing it makes the teacher's screen that room's TV. */
export function RoomCard({ room, face, usual, canvas }: RoomCardProps): ReactElement {
  const { code, number, players, settings, startRefusal, game, scores } = room
  const { t } = useTranslation()
  const { send, overview } = useParty()
  const name = t('room.numbered', { number })
  const pointsOf = (playerId: string): number | undefined => scores.find(({ id }) => id === playerId)?.points
  const best = [...players].sort((a, b) => (pointsOf(b.id) ?? 0) - (pointsOf(a.id) ?? 0))
  function status(): string {
    if (startRefusal === 'tooFewPlayers')
      return t('class.needs', { more: face.spec.seats(settings).least - players.filter(({ out }) => !out).length })
    if (room.waiting) return t('class.offline')
    if (!game) return t(startRefusal === 'noWords' ? 'class.noWords' : 'room.ready')
    if (game.paused) return t('room.paused')
    return face.describeProgress?.(t, game) ?? t('hall.playing')
  }
  return (
    <li className="class-room card" {...useDropping(code)}>
      <div className="top-bar">
        <h2 className="grow">
          {overview ? (
            <button type="button" className="class-open" onClick={() => void send('join room', { code })}>
              {name}
            </button>
          ) : (
            name
          )}
        </h2>
        <span className={`tag ${(game || startRefusal === null) && !room.waiting ? 'good' : ''}`}>{status()}</span>
      </div>
      <div className="class-picture">
        <Picture strokes={canvas?.strokes ?? []} artists={canvas?.players ?? []} label={t('drawing.picture')} />
        {overview && game && canvas?.pictureId !== undefined && canvas.strokes.length > 0 && (
          <HideButton workId={canvas.pictureId} onHide={(workId) => void send('hide', { code, workId })} />
        )}
      </div>
      <div className="class-players">
        {JSON.stringify(settings) !== JSON.stringify(usual) && (
          <small className="quiet">
            {t('class.ownRules')}: {face.describe(t, settings, []).slice(0, 2).join(' · ')}
          </small>
        )}
        {players.some(({ computer }) => computer) && <small className="quiet">{t('class.noPacks')}</small>}
        {best.map((player) => (
          <Pupil key={player.id} player={player} points={pointsOf(player.id)} />
        ))}
      </div>
      {game && canvas && <TimeLeft {...{ room, face, canvas }} />}
    </li>
  )
}
