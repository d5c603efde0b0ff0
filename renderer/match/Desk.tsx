import { Check, Pencil, Undo2 } from 'lucide-react'
import { useEffect, useRef, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Answer } from '../../shared/party/commands'
import type { ShownPlayer } from '../../shared/party/players'
import { useCountdown, type Countdown } from '../stage/countdown'
import { Avatar } from '../ui/art/Avatar'
import { Ghost } from '../ui/art/Ghost'
import { Button } from '../ui/controls/Button'
import { LineForm } from '../ui/controls/LineForm'
import { useJustChanged } from '../ui/controls/useJustChanged'
import './Desk.css'

/** Where one player stands in a step where everybody works at once. */
export interface DeskProps {
  turn: number
  isDone: boolean
  /** How many others the step waits for. */
  waitingFor: number
  send: (
    event: 'answer' | 'end turn',
    payload: Answer | { turn: number; done: boolean },
    options?: { quiet: boolean },
  ) => Promise<boolean>
}

/** Putting the pen down then sends the line that it was on, while the host still waits for it. */
export const useIsTimeUp = (countdown: Countdown): boolean => useCountdown(countdown, (ms) => Number(ms === 0)) === 1

export function DoneButton({ turn, isDone, waitingFor, send }: DeskProps): ReactElement {
  const { t } = useTranslation()
  const hasJustToggled = useJustChanged(isDone, false)
  return (
    <div className={hasJustToggled ? 'desk-done row untouchable' : 'desk-done row'}>
      {isDone && <p role="status">{t('match.waitingFor', { count: waitingFor })}</p>}
      <Button
        look={isDone ? 'plain' : 'go'}
        className={isDone ? '' : 'grow'}
        icon={isDone ? Undo2 : Check}
        onClick={() => void send('end turn', { turn, done: !isDone })}
      >
        {t(isDone ? 'match.notDone' : 'match.done')}
      </Button>
    </div>
  )
}

interface AnswerFormProps extends DeskProps {
  label: string
  maxLength: number
  text: string
  /** False while offline or paused. */
  canSend: boolean
  onChange: (text: string) => void
}

export function AnswerForm({ label, maxLength, text, canSend, onChange, ...desk }: AnswerFormProps): ReactElement {
  const { t } = useTranslation()
  const { turn, isDone, send } = desk
  const input = useRef<HTMLInputElement>(null)
  const sent = useRef<string | null>(isDone ? text : null)

  // Unsent text counts, so the host always has it. A draft of what has just been sent would take that back.
  useEffect(() => {
    if (canSend && !isDone && text !== sent.current) void send('answer', { turn, text, send: false }, { quiet: true })
  }, [canSend, isDone, send, turn, text])

  // On a phone, that would throw the keyboard over the picture.
  useEffect(() => {
    if (!isDone && matchMedia('(pointer: fine)').matches) input.current?.focus({ preventScroll: true })
  }, [isDone])

  async function submit(): Promise<void> {
    if (text.trim() === '') return input.current?.focus()
    sent.current = text
    await send('answer', { turn, text, send: true })
    sent.current = null
  }
  if (isDone) return <DoneButton {...desk} />
  return (
    <LineForm
      ref={input}
      className="desk-answer"
      placeholder={label}
      enterKeyHint="done"
      value={text}
      button={{ look: 'go', children: t('match.done') }}
      {...{ label, maxLength, onChange }}
      onSubmit={() => void submit()}
    />
  )
}

interface WorkersProps {
  title: string
  players: readonly ShownPlayer[]
  doneIds: readonly string[]
}

/** What those who only watch see of such a step. */
export function WorkersCover({ title, players, doneIds }: WorkersProps): ReactElement {
  const { t } = useTranslation()
  const there = players.filter(({ left }) => !left)
  return (
    <div className="cover">
      <h2>{title}</h2>
      <ul className={there.length > 12 ? 'workers workers-many' : 'workers'}>
        {there.map(({ id, name, colour }) => {
          const isDone = doneIds.includes(id)
          return (
            <li key={id} className={isDone ? 'worker-done' : ''}>
              <Avatar of={{ id, colour }} mood={isDone ? 'happy' : 'boo'} />
              {isDone ? <Check aria-label={t('match.done')} /> : <Pencil aria-hidden />}
              <bdi className="display one-line">{name}</bdi>
            </li>
          )
        })}
      </ul>
    </div>
  )
}

export function ReviewCover(): ReactElement {
  return (
    <div className="cover" role="status">
      <Ghost className="pondering" mood="happy" />
      <h2>{useTranslation().t('review.pupils')}</h2>
    </div>
  )
}
