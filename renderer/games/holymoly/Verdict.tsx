import { Check, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Unmasking } from '../../../shared/games/holymoly/view'
import type { Seat } from '../../../shared/party/contract'
import { namesOf } from './wording'
import './Verdict.css'

/** Who the human was, whether they were caught, and what they guessed. */
export function Verdict({ day, players }: { day: Unmasking; players: readonly Seat[] }): ReactElement {
  const { t } = useTranslation()
  return (
    <div className="verdict">
      <p>
        <span>
          {t('holymoly.result.human')}: <b>{namesOf(players, [day.humanId])}</b>
        </span>
        <span className={`tag ${day.caught ? 'warn' : 'good'}`}>
          {t(day.caught ? 'holymoly.result.caught' : 'holymoly.result.escaped')}
        </span>
      </p>
      <p>
        <span>
          {day.guess === '' ? t('holymoly.result.noGuess') : t('holymoly.result.guessed', { guess: day.guess })}
        </span>
        {day.guess !== '' && (
          <span className={`tag ${day.guessed ? 'good' : 'warn'}`}>
            {day.guessed ? <Check aria-hidden /> : <X aria-hidden />}
            {t(day.guessed ? 'holymoly.result.right' : 'holymoly.result.wrong')}
          </span>
        )}
      </p>
    </div>
  )
}
