import { useState, type DragEvent, type HTMLAttributes, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { ClassRoom, ClassView, PlayerView } from '../../../shared/protocol/events'
import { MAX_CLASS_ROOMS } from '../../../shared/protocol/limits'
import { Ghost } from '../../ui/art/Ghost'
import { Button } from '../../ui/controls/Button'
import { Select } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'

const DRAGGED = 'application/x-pupil'

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index)

/** Makes an element a place to drop a pupil. */
export function useDropping(code: string): HTMLAttributes<HTMLElement> & { 'data-dropping'?: true } {
  const { send } = useParty()
  const [isOver, setOver] = useState(false)
  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED)) return
    event.preventDefault()
    setOver(true)
  }
  function drop({ dataTransfer }: DragEvent): void {
    const guestId = dataTransfer.getData(DRAGGED)
    setOver(false)
    if (guestId) void send('class', { action: 'move', guestId, code })
  }
  return {
    onDragOver: hover,
    onDragLeave: () => setOver(false),
    onDrop: drop,
    ...(isOver && { 'data-dropping': true }),
  }
}

function MoveDialog({
  player: { id: guestId, name },
  onClose,
}: {
  player: PlayerView
  onClose: () => void
}): ReactElement {
  const { t } = useTranslation()
  const { send, overview } = useParty()
  return (
    <Dialog title={t('groups.move', { name })} onClose={onClose}>
      <div className="move-choices">
        {overview?.class?.rooms.map(({ code, number, players }) => (
          <Button
            key={code}
            disabled={players.some(({ id }) => id === guestId)}
            onClick={() => void send('class', { action: 'move', guestId, code }).then((isDone) => isDone && onClose())}
          >
            {t('room.numbered', { number })}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}

/** The teacher drags it to another room, or presses it to pick one. */
export function Pupil({ player, points }: { player: PlayerView; points?: number | undefined }): ReactElement {
  const { t } = useTranslation()
  const { id, name, colour, away, out, computer } = player
  const [isMoving, setMoving] = useState(false)
  const isFixed = !useParty().overview || computer
  const face = (
    <>
      <Ghost colour={colour} mood={away || out ? 'sleepy' : 'boo'} />
      <bdi className={away ? 'one-line grow class-away' : 'one-line grow'}>{name}</bdi>
      {points !== undefined && <b>{points}</b>}
    </>
  )
  if (isFixed) return <span className="pupil">{face}</span>
  return (
    <>
      <button
        type="button"
        className="pupil"
        draggable
        title={t('groups.move', { name })}
        aria-haspopup="dialog"
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, id)}
        onClick={() => setMoving(true)}
      >
        {face}
      </button>
      {isMoving && <MoveDialog player={player} onClose={() => setMoving(false)} />}
    </>
  )
}

function Group({ room: { code, number, players } }: { room: ClassRoom }): ReactElement {
  return (
    <li className="group" {...useDropping(code)}>
      <h3>{useTranslation().t('room.numbered', { number })}</h3>
      {players.map((player) => (
        <Pupil key={player.id} player={player} />
      ))}
    </li>
  )
}

interface GroupsProps extends Pick<ClassView, 'rooms' | 'groupSize'> {
  /** What the game seats. */
  sizes: { least: number; most: number }
  onClose: () => void
}

export function GroupsDialog({ rooms, groupSize, sizes, onClose }: GroupsProps): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const disabled = rooms.some(({ game }) => game)
  return (
    <Dialog isWide title={t('groups.title')} onClose={onClose}>
      <div className="group-tools row">
        <Select
          label={t('groups.number')}
          options={range(1, MAX_CLASS_ROOMS)}
          nameOf={String}
          value={rooms.length}
          disabled={disabled}
          onChange={(count) => void send('class', { action: 'arrange', rooms: count })}
        />
        <Select
          label={t('groups.size')}
          options={[0, ...range(sizes.least, sizes.most)]}
          nameOf={(size) => (size === 0 ? '–' : String(size))}
          value={groupSize ?? 0}
          disabled={disabled}
          onChange={(size) =>
            void send('class', size === 0 ? { action: 'arrange', rooms: rooms.length } : { action: 'group', size })
          }
        />
      </div>
      <p className="quiet">{t('groups.hint')}</p>
      <ul className="groups">
        {rooms.map((room) => (
          <Group key={room.code} room={room} />
        ))}
      </ul>
    </Dialog>
  )
}
