import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { LogEntry, PrivateView } from '../../../shared/protocol/answers'
import type { ClassRoom } from '../../../shared/protocol/events'
import { HideButton } from '../../match/HideButton'
import { Select, Switch } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import CallsPanel from './CallsPanel'
import { useAnswer } from '../useAnswer'
import { Pager } from './Pager'
import { WordList } from './WordList'
import './PrivateDialog.css'

const ASK_EVERY_MS = 1000

function Entry({
  entry: { id, name, room, kind, text, state },
  onHide,
}: {
  entry: LogEntry
  onHide: (id: number) => void
}): ReactElement {
  const { t } = useTranslation()
  return (
    <li className="top-bar" data-state={state}>
      <p className="grow">
        <small className="quiet">
          <bdi>{name ?? t('guests.unnamed')}</bdi>
          {room !== null && ` · ${t('room.numbered', { number: room })}`} · {t(`private.kinds.${kind}`)}
        </small>
        <bdi>{text}</bdi>
      </p>
      {(state === 'held' || state === 'hidden') && <span className="tag warn">{t(`private.states.${state}`)}</span>}
      {state === 'shown' && <HideButton workId={String(id)} text={text} onHide={() => onHide(id)} />}
    </li>
  )
}

interface RoomProps extends Partial<PrivateView['rooms'][number]> {
  room: ClassRoom
  onCalled: () => void
}

function RoomWords({ room: { code, number, players }, words = [], calls, onCalled }: RoomProps): ReactElement {
  const { t } = useTranslation()
  const holder = ({ by }: (typeof words)[number]): ReactElement => (
    <bdi className="quiet">{players.find(({ id }) => id === by)?.name}</bdi>
  )
  return (
    <section aria-label={t('room.numbered', { number })}>
      <h3>{t('room.numbered', { number })}</h3>
      {words.length === 0 ? <p className="quiet">{t('private.noWord')}</p> : <WordList words={words} tag={holder} />}
      {calls && <CallsPanel {...{ calls, players, code, onCalled }} />}
    </section>
  )
}

/** The words in play, the teacher's calls, and the log. The host sends them only while this is open. */
export default function PrivateDialog({ rooms, onClose }: { rooms: ClassRoom[]; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const [asked, setAsked] = useState({ code: '', held: false, offset: 0 })
  const [version, setVersion] = useState(0)
  const [frozen, setFrozen] = useState<PrivateView | null>(null)
  const { privateView } = useAnswer('private view', { ...asked, code: asked.code || undefined }, version)
  const refresh = (): void => setVersion((count) => count + 1)
  useEffect(() => {
    const timer = setInterval(refresh, ASK_EVERY_MS)
    return () => clearInterval(timer)
  }, [])

  // New lines would move the one that the pointer is aiming at.
  const newestId = frozen?.log[0]?.id ?? Infinity
  const log = privateView?.log.filter(({ id }) => id <= newestId) ?? []
  return (
    <Dialog isWide title={t('private.title')} note={t('private.note')} onClose={onClose}>
      <div className="private-tools row">
        <Select
          label={t('hall.rooms')}
          options={['', ...rooms.map(({ code }) => code)]}
          nameOf={(each) =>
            each === ''
              ? t('class.back')
              : t('room.numbered', { number: rooms.find(({ code }) => code === each)?.number })
          }
          value={asked.code}
          onChange={(code) => setAsked({ ...asked, code, offset: 0 })}
        />
        <Switch
          label={t('private.heldOnly')}
          value={asked.held}
          onChange={(held) => setAsked({ ...asked, held, offset: 0 })}
        />
        <Pager
          offset={asked.offset}
          total={privateView?.total ?? 0}
          onOffset={(offset) => setAsked({ ...asked, offset })}
        />
      </div>
      <div className="private">
        <div className="private-rooms stack" tabIndex={0}>
          {rooms
            .filter(({ code }) => code === (asked.code || code))
            .map((room) => (
              <RoomWords
                key={room.code}
                room={room}
                onCalled={refresh}
                {...privateView?.rooms.find(({ code }) => code === room.code)}
              />
            ))}
        </div>
        <ol
          className="private-log"
          aria-label={t('private.log')}
          tabIndex={0}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setFrozen(privateView ?? null)}
          onPointerLeave={() => setFrozen(null)}
        >
          {log.length === 0 && <li className="quiet">{t('private.empty')}</li>}
          {log.map((entry) => (
            <Entry key={entry.id} entry={entry} onHide={(id) => void send('hide line', { id }).then(refresh)} />
          ))}
        </ol>
      </div>
    </Dialog>
  )
}
