import { Delete, Space } from 'lucide-react'
import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { Entry } from '../../../shared/formats/rankings'
import type { Language } from '../../../shared/language'
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits'
import { graphemesOf, tidy } from '../../../shared/text'
import { useSettings } from '../../settings/settings'
import { useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { PADS, withBackspace, withKey, type Pad } from './pads'
import '../../ui/controls/fields.css'
import './NameEntry.css'

const PAD_ORDER: Record<Language, [Pad, Pad, Pad]> = {
  en: ['latin', 'hangul', 'digits'],
  ko: ['hangul', 'latin', 'digits'],
}

/** The offered name is selected, so the first letter replaces it. On a touch screen, focus would raise a second keyboard. */
function offer(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length)
  if (matchMedia('(pointer: fine)').matches) input.focus()
}

/** Names a ranking's entry, on an arcade keyboard or a real one. */
export function NameEntry({ entry, onNamed }: { entry: Entry; onNamed: (name: string) => void }): ReactElement {
  const { t } = useTranslation()
  const pads = PAD_ORDER[useLanguage()]
  const [pad, setPad] = useState(pads[0])
  const field = useRef<HTMLInputElement | null>(null)
  const [typed, setTyped] = useState(() => entry.name || useSettings.getState().name)
  const [attach] = useState(() => (input: HTMLInputElement | null): void => {
    field.current = input
    if (input) offer(input)
  })
  // A syllable still being composed gets past `maxLength`.
  const name = tidy(graphemesOf(typed).slice(0, MAX_NAME_LENGTH).join(''))

  /** Null is a backspace. */
  function type(key: string | null): void {
    const input = field.current
    if (!input) return
    const hadFocus = document.activeElement === input
    // Leaving the field completes a Korean syllable that is still being composed.
    input.blur()
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0]
    const before = input.value.slice(0, start)
    const changed = key === null ? (start === end ? withBackspace(before) : before) : withKey(before, key)
    if (key === null || graphemesOf(changed + input.value.slice(end)).length <= MAX_NAME_LENGTH)
      input.setRangeText(changed, 0, end, 'end')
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
      <div className="arcade-keyboard" onMouseDown={(event) => event.preventDefault()}>
        <div className={`arcade-keys pad-${pad}`}>
          {PADS[pad].flatMap((keys, group) =>
            Array.from(keys, (key) => (
              <Button key={key} className={group > 0 ? 'key-second' : ''} tabIndex={-1} onClick={() => type(key)}>
                {key}
              </Button>
            )),
          )}
        </div>
        <div className="arcade-tools">
          {pads.map((each) => (
            <Button key={each} aria-pressed={each === pad} tabIndex={-1} onClick={() => setPad(each)}>
              {t(`solo.pads.${each}`)}
            </Button>
          ))}
          <Button icon={Space} label={t('solo.space')} tabIndex={-1} onClick={() => type(' ')} />
          <Button icon={Delete} label={t('solo.backspace')} tabIndex={-1} onClick={() => type(null)} />
          <Button look="go" type="submit" disabled={name === ''}>
            {t('ok')}
          </Button>
        </div>
      </div>
    </form>
  )
}
