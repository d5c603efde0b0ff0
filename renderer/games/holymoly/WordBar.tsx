import { Eye, EyeOff } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import { useLanguage } from '../../i18n'
import { Meaning } from '../../match/Word'
import { Guide } from './Guides'

const HOLD_KEYS = ['Space', 'Enter']

/** The word shows only while held. At rest, the human's bar and a ghost's are the same. */
export function WordBar({ game: { card, category } }: { game: HolyMolyView }): ReactElement | null {
  const { t } = useTranslation()
  const language = useLanguage()
  const [isHeld, setHeld] = useState(false)
  const release = (): void => setHeld(false)
  const holdByKey = (event: KeyboardEvent): void => setHeld(HOLD_KEYS.includes(event.code))

  if (!card) {
    return (
      category && (
        <p className="word-bar card">
          <span className="word-bar-word display grow">
            {t('holymoly.card.category', { category: category[language] })}
          </span>
        </p>
      )
    )
  }
  const secret = card.role === 'ghost' ? card.word[language] : t('holymoly.card.heldHuman')
  return (
    <button
      type="button"
      className="word-bar card"
      onPointerDown={() => setHeld(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onKeyDown={holdByKey}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {category && <span className="word-bar-category quiet">{category[language]}</span>}
      <span className={`display grow ${isHeld ? 'word-bar-word' : 'word-bar-prompt'}`} aria-live="polite">
        {isHeld ? secret : t('holymoly.card.hold')}
        {isHeld && card.role === 'ghost' && <Meaning text={card.word.meaning} />}
      </span>
      {isHeld && card.role === 'ghost' && card.picture && <Guide outline={card.picture} />}
      {isHeld ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
    </button>
  )
}
