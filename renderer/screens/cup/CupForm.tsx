import { Plus, X } from 'lucide-react'
import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { CUP_ROUNDS, SUGGESTED_CUPS, type Round } from '../../../shared/cup/rounds'
import { USUAL_RACES } from '../../../shared/race/settings'
import { GAME_IDS } from '../../../shared/solo/rules'
import { Button } from '../../ui/Button'
import { Choice, Select } from '../../ui/fields'
import { RaceFields } from '../race/RaceFields'
import './cup.css'

const GAMES = [...GAME_IDS, 'holymoly'] as const
const SUGGESTIONS = Object.keys(SUGGESTED_CUPS) as (keyof typeof SUGGESTED_CUPS)[]

const usual = (game: Round['game']): Round => (game === 'holymoly' ? { game } : USUAL_RACES[game])

interface CupFormProps {
  rounds: readonly Round[]
  disabled: boolean
  onChange: (rounds: Round[]) => void
}

export default function CupForm({ rounds, disabled, onChange }: CupFormProps): ReactElement {
  const { t } = useTranslation()
  const replace = (at: number, ...others: Round[]): void =>
    onChange(rounds.flatMap((round, index) => (index === at ? others : round)))
  const suggestion = SUGGESTIONS.find((id) => JSON.stringify(SUGGESTED_CUPS[id]) === JSON.stringify(rounds))
  return (
    <div className="stack" tabIndex={disabled ? 0 : undefined}>
      <Choice<(typeof SUGGESTIONS)[number] | ''>
        label={t('cup.suggested')}
        hint={t('cup.rules')}
        options={SUGGESTIONS}
        nameOf={(id) => id && t(`cup.suggestions.${id}`)}
        value={suggestion ?? ''}
        disabled={disabled}
        onChange={(id) => id && onChange(SUGGESTED_CUPS[id])}
      />
      <ol className="cup-rounds">
        {rounds.map((round, index) => (
          <li key={index}>
            <Select
              label={t('cup.round', { round: index + 1 })}
              options={GAMES}
              nameOf={(game) => t(`${game}.name`)}
              value={round.game}
              disabled={disabled}
              onChange={(game) => replace(index, usual(game))}
            />
            {round.game === 'holymoly' ? (
              <p className="quiet">{t('cup.holyMolyNote')}</p>
            ) : (
              <Suspense>
                <RaceFields
                  race={round}
                  disabled={disabled}
                  onChange={(change) => replace(index, { ...round, ...change })}
                />
              </Suspense>
            )}
            <Button
              look="bare"
              icon={X}
              label={t('cup.removeRound', { round: index + 1 })}
              disabled={disabled || rounds.length <= CUP_ROUNDS.min}
              onClick={() => replace(index)}
            />
          </li>
        ))}
      </ol>
      {!disabled && rounds.length < CUP_ROUNDS.max && (
        <Button
          icon={Plus}
          onClick={() => onChange([...rounds, usual(GAMES[rounds.length % GAMES.length] ?? 'holymoly')])}
        >
          {t('cup.addRound')}
        </Button>
      )}
    </div>
  )
}
