import { Check, Pause, Play } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mark } from '../../../shared/drawing/marks'
import type { ClassRoom } from '../../../shared/protocol/events'
import { HideButton } from '../../match/HideButton'
import { Keepsake } from '../../match/Keepsake'
import { Button } from '../../ui/controls/Button'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { Dialog } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { useAnswer } from '../useAnswer'
import './ReviewDialog.css'

function Works({ room: { code, players, game, review } }: { room: ClassRoom }): ReactElement | null {
  const { t } = useTranslation()
  const { link, send } = useParty()
  const [hiddenCount, setHiddenCount] = useState(0)
  // Works are handed in only as a game moves on.
  const { works } = useAnswer('review', { code }, JSON.stringify([game, review, hiddenCount]))

  async function load(workId: string): Promise<Mark[] | null> {
    const reply = await link.ask('review', { code, workId })
    return (reply.ok && reply.strokes) || null
  }
  const hide = (workId: string): void =>
    void send('hide', { code, workId }).then(() => setHiddenCount((count) => count + 1))
  if (works?.length === 0) return <p>{t('review.nothing')}</p>
  return (
    <ul className="works">
      {works?.map(({ id, names, text }) => (
        <li key={id}>
          {text === undefined ? (
            <Keepsake index={0} load={() => load(id)} artists={players} label={t('drawing.picture')} />
          ) : (
            <bdi className="display">{text}</bdi>
          )}
          <div className="top-bar">
            <bdi className="quiet grow one-line">{names.join(', ') || t('review.ofTheGame')}</bdi>
            <HideButton {...{ text }} workId={id} onHide={hide} />
          </div>
        </li>
      ))}
    </ul>
  )
}

/** It stays with a room that waits until the teacher moves on, so that nothing is let through unseen. */
export default function ReviewDialog({ rooms, onClose }: { rooms: ClassRoom[]; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const due = rooms.filter(({ review }) => review === 'due')
  const [{ code, isPicked }, setShown] = useState({ code: (due[0] ?? rooms[0])?.code, isPicked: false })
  const room = rooms.find((each) => each.code === code)
  if (due[0] && room?.review !== 'due' && !isPicked) setShown({ code: due[0].code, isPicked })
  const isNew = useJustChanged(`${code} ${room?.review}`)
  const isPaused = rooms.every(({ game }) => game?.paused ?? true)

  function approve(shown: string): void {
    void send('approve', { code: shown })
    setShown({ code, isPicked: false })
    if (rooms.length === 1) onClose()
  }
  return (
    <Dialog isWide title={t('review.title')} onClose={onClose}>
      <p className="quiet">{t('review.text')}</p>
      <div className={isNew ? 'review-bar untouchable' : 'review-bar'}>
        {rooms.map((each) => (
          <button
            key={each.code}
            type="button"
            aria-pressed={each === room}
            onClick={() => setShown({ code: each.code, isPicked: true })}
          >
            {t('room.numbered', { number: each.number })}{' '}
            {each.review === 'due' && <span className="tag warn">{t('hall.waiting')}</span>}
          </button>
        ))}
        <span className="grow" />
        {rooms.some(({ game }) => game) && (
          <Button
            icon={isPaused ? Play : Pause}
            onClick={() => void send('class', { action: isPaused ? 'resume' : 'pause' })}
          >
            {t(isPaused ? 'class.resume' : 'class.pause')}
          </Button>
        )}
        {room && due.length > 0 && (
          <Button look="go" icon={Check} disabled={room.review !== 'due'} onClick={() => approve(room.code)}>
            {t('review.approve', { number: room.number })}
          </Button>
        )}
      </div>
      {room && <Works key={room.code} room={room} />}
    </Dialog>
  )
}
