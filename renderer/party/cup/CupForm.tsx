import { Plus, X } from 'lucide-react'
import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { gameOfRound, roundNames } from '../../../shared/party/settings'
import type { Round } from '../../../shared/protocol/events'
import { CUP_ROUNDS } from '../../../shared/protocol/limits'
import { gameName, textOf } from '../../i18n'
import { Button } from '../../ui/controls/Button'
import { Choice, Select } from '../../ui/controls/fields'
import { useParty } from '../context'
import './cup.css'

function RoundSettings({
  round,
  disabled,
  onChange,
}: {
  round: Round
  disabled: boolean
  onChange: (round: Round) => void
}): ReactElement {
  const { t } = useTranslation()
  const RoundFields = gameOfRound(useParty().catalog, round)?.RoundFields
  if (!RoundFields) return <p className="quiet">{textOf(t, `${round.game}.cupNote`)}</p>
  return (
    <Suspense>
      <RoundFields
        settings={round}
        packs={[]}
        disabled={disabled}
        onChange={(patch) => onChange({ ...round, ...(patch as object) })}
      />
    </Suspense>
  )
}

interface CupFormProps {
  rounds: readonly Round[]
  disabled: boolean
  onChange: (rounds: Round[]) => void
}

export default function CupForm({ rounds, disabled, onChange }: CupFormProps): ReactElement {
  const { t } = useTranslation()
  const replace = (at: number, ...others: Round[]): void =>
    onChange(rounds.flatMap((round, index) => (index === at ? others : round)))
  const { catalog } = useParty()
  // Games that are chosen with their settings come first, as the quicker ones.
  const specs = catalog.games.map(({ spec }) => spec).sort((a, b) => Number(!a.variants) - Number(!b.variants))
  const names = specs.flatMap(roundNames)
  const usual = (game = ''): Round => gameOfRound(catalog, { game })?.spec.variants?.[game] ?? { game }
  const suggestions = Object.keys(catalog.cups)
  return (
    <div className="stack" tabIndex={disabled ? 0 : undefined}>
      <Choice
        label={t('cup.suggested')}
        hint={t('cup.rules')}
        options={suggestions}
        nameOf={(id) => textOf(t, `cup.suggestions.${id}`)}
        value={suggestions.find((id) => JSON.stringify(catalog.cups[id]) === JSON.stringify(rounds)) ?? ''}
        disabled={disabled}
        onChange={(id) => onChange([...(catalog.cups[id] ?? rounds)])}
      />
      <ol className="cup-rounds">
        {rounds.map((round, index) => (
          <li key={index}>
            <Select
              label={t('cup.round', { round: index + 1 })}
              options={names}
              nameOf={(game) => gameName(t, game)}
              value={round.game}
              disabled={disabled}
              onChange={(game) => replace(index, usual(game))}
            />
            <RoundSettings {...{ round, disabled }} onChange={(changed) => replace(index, changed)} />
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
        <Button icon={Plus} onClick={() => onChange([...rounds, usual(names[rounds.length % names.length])])}>
          {t('cup.addRound')}
        </Button>
      )}
    </div>
  )
}
