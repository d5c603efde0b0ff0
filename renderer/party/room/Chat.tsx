import { MessagesSquare, SendHorizontal } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/limits'
import { tidy } from '../../../shared/text'
import { play } from '../../stage/sound'
import { Avatar } from '../../ui/art/Avatar'
import { LineForm } from '../../ui/controls/LineForm'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import './Chat.css'
import { textOf } from '../../i18n'

/** With `isFresh`, a rule is drawn under the lines that were there already. */
function Lines({ isFresh = false }: { isFresh?: boolean }): ReactElement {
  const { t } = useTranslation()
  const lines = useStore(useParty().link.store, (state) => state.chat)
  const [old, setOld] = useState({ isFresh, key: -1 })
  if (old.isFresh !== isFresh) setOld({ isFresh, key: isFresh ? (lines.at(-1)?.key ?? -1) : old.key })
  return (
    <div className="chat-lines" role="log" aria-label={t('chat.title')} tabIndex={0}>
      <div>
        {lines.length === 0 && <p className="quiet">{t('chat.empty')}</p>}
        {lines.map(({ key, by, colour, name, text, note }) => (
          <p key={key} className={key === old.key ? 'chat-line chat-old' : 'chat-line'} data-note={note}>
            <Avatar of={{ id: by, colour }} />
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            {note && <span className="tag">{textOf(t, `chat.notes.${note}`)}</span>} <bdi>{text}</bdi>
          </p>
        ))}
      </div>
    </div>
  )
}

/** With a `prompt`, a line is a move in the game, which even a player who may not chat can make. */
export function Chat({
  prompt,
  isOut,
  children,
}: {
  prompt?: string
  isOut?: boolean
  children?: ReactNode
}): ReactElement {
  const { t } = useTranslation()
  const { link, send, you, house, standing } = useParty()
  const [typed, setTyped] = useState('')
  const input = useRef<HTMLInputElement>(null)

  const isMove = prompt !== undefined
  const silence = isMove ? null : house.chat ? (standing.muted ? 'muted' : null) : 'chatOff'

  // On a phone, that would throw the keyboard over the picture.
  useEffect(() => {
    if (isMove && matchMedia('(pointer: fine)').matches) input.current?.focus({ preventScroll: true })
  }, [isMove])

  // Never during a game: a room of phones that stayed silent would tell the human that a line held the word.
  useEffect(
    () =>
      link.store.subscribe(({ chat, view }, before) => {
        const added = chat !== before.chat && chat.at(-2) === before.chat.at(-1) ? chat.at(-1) : undefined
        if (added && added.by !== you.id && !view?.room?.playing) play('chat')
      }),
    [link, you.id],
  )

  async function submit(): Promise<void> {
    const text = tidy(typed)
    if (text === '') return
    // A tap on Send leaves a Korean syllable half composed, and it would come back in the emptied field.
    input.current?.blur()
    input.current?.focus()
    setTyped('')
    if (!(await send('chat', { text }))) setTyped((since) => since || text)
  }

  return (
    <section className="chat">
      <Lines isFresh={isMove} />
      <div className="chat-entry row">
        <DialogButton
          look="bare"
          className="chat-history"
          icon={MessagesSquare}
          label={t('chat.history')}
          dialog={(close) => (
            <Dialog title={t('chat.title')} onClose={close}>
              <Lines />
            </Dialog>
          )}
        />
        {children}
        <LineForm
          ref={input}
          className="grow"
          label={t('chat.message')}
          placeholder={prompt ?? t(silence ? `refusals.${silence}` : isOut ? 'room.sittingOut' : 'chat.placeholder')}
          disabled={silence !== null}
          maxLength={MAX_CHAT_LENGTH}
          enterKeyHint="send"
          value={typed}
          button={{ look: 'bare', icon: SendHorizontal, label: t('send'), disabled: silence !== null }}
          onChange={setTyped}
          onSubmit={() => void submit()}
        />
      </div>
    </section>
  )
}
