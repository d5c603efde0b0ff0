import { Delete } from 'lucide-react'
import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits'
import { graphemesOf, tidy } from '../../shared/text'
import { useSettings } from '../app/settings'
import { callOwner } from '../platform/owner'
import { Button } from '../ui/Button'
import '../ui/fields.css'
import './NameEntry.css'

const UPPER = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
const LOWER = UPPER.map((letter) => letter.toLowerCase())

/** The offered name is selected, so the first letter replaces it. On a touch screen, focus would raise a second keyboard. */
function offer(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length)
  if (matchMedia('(pointer: fine)').matches) input.focus()
}

/** Names a ranking's entry, on an arcade keyboard or a real one. */
export function NameEntry({
  entry,
  onNamed,
}: {
  entry: { id: string; name: string }
  onNamed: (name: string) => void
}): ReactElement {
  const { t } = useTranslation()
  const field = useRef<HTMLInputElement | null>(null)
  const [typed, setTyped] = useState(() => entry.name || useSettings.getState().name)
  const [attach] = useState(() => (input: HTMLInputElement | null): void => {
    field.current = input
    if (input) offer(input)
  })
  // A syllable still being composed gets past `maxLength`.
  const name = tidy(graphemesOf(typed).slice(0, MAX_NAME_LENGTH).join(''))

  /** An empty letter is a backspace. */
  function type(letter: string): void {
    const input = field.current
    if (!input) return
    const hadFocus = document.activeElement === input
    // Leaving the field completes a Korean syllable that is still being composed.
    input.blur()
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0]
    const from =
      letter === '' && start === end ? graphemesOf(input.value.slice(0, start)).slice(0, -1).join('').length : start
    if (letter === '' || input.value.length - (end - from) < MAX_NAME_LENGTH)
      input.setRangeText(letter, from, end, 'end')
    setTyped(input.value)
    if (hadFocus) input.focus()
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    // Not awaited: a full disk has its own banner, and the name is written when there is room.
    callOwner('rankings.name', { id: entry.id, name }).catch(console.error)
    onNamed(name)
  }

  return (
    <form className="name-entry stack" noValidate onSubmit={submit}>
      <input
        ref={attach}
        className="text-input display"
        data-autofocus
        aria-label={t('name.label')}
        placeholder={t('name.label')}
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {/* Focus stays in the field, and Tab skips the letters: a real keyboard has its own. */}
      <div className="arcade-keys" onMouseDown={(event) => event.preventDefault()}>
        {[...UPPER, ...LOWER].map((letter) => (
          <Button
            key={letter}
            className={LOWER.includes(letter) ? 'key-lower' : ''}
            tabIndex={-1}
            onClick={() => type(letter)}
          >
            {letter}
          </Button>
        ))}
        <Button
          className="key-erase"
          icon={Delete}
          label={t('solo.backspace')}
          tabIndex={-1}
          onClick={() => type('')}
        />
        <Button className="key-ok" look="go" type="submit" disabled={name === ''}>
          {t('ok')}
        </Button>
      </div>
    </form>
  )
}
