import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { RACE_SECONDS, shortestOffered, type RaceSettings } from '../../../shared/race/settings'
import { ownSeconds } from '../../../shared/solo/rules'
import { modeName } from '../../play/modes'
import { useGame } from '../../play/useGame'
import { Select } from '../../ui/fields'
import { lengthName } from './wording'

const LENGTHS = [RACE_SECONDS.min, 30, 60, 120, 180, 240, 300, RACE_SECONDS.max]

export interface RaceFieldsProps {
  race: RaceSettings
  disabled: boolean
  onChange: (change: Partial<RaceSettings>) => void
}

/** A race's mode and length. A mode with a clock of its own can only be cut shorter. */
export function RaceFields({ race, disabled, onChange }: RaceFieldsProps): ReactElement {
  const { t } = useTranslation()
  const game = useGame(race.game)
  const longest = ownSeconds(game.rules, race.mode) ?? Infinity
  const seconds = Math.min(race.seconds, longest)
  const offered = LENGTHS.filter((each) => each >= shortestOffered(race.game) && each <= longest)
  return (
    <>
      <Select
        label={t('solo.mode')}
        options={Object.keys(game.rules.modes)}
        nameOf={(mode) => modeName(t, game, mode)}
        value={race.mode}
        disabled={disabled}
        onChange={(mode) => onChange({ mode, seconds: ownSeconds(game.rules, mode) ?? seconds })}
      />
      <Select
        label={t('race.length')}
        options={[...new Set([...offered, seconds])].sort((a, b) => a - b)}
        nameOf={(each) => lengthName(t, each)}
        value={seconds}
        disabled={disabled}
        onChange={(chosen) => onChange({ seconds: chosen })}
      />
    </>
  )
}
