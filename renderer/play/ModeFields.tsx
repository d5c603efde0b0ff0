import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { isStage } from '../../shared/solo/rules'
import { Choice } from '../ui/controls/fields'
import type { SoloGame } from './contract'
import { partsOf, withOption } from './modes'

export interface ModeFieldsProps {
  game: SoloGame
  mode: string
  onMode: (mode: string) => void
}

/** A field for each of a mode's choices, but for the first `skip`. */
export function ModeFields({ game, mode, onMode, skip = 0 }: ModeFieldsProps & { skip?: number }): ReactElement[] {
  const { t } = useTranslation()
  return game
    .modeChoices(t)
    .map(({ label, options }, index) => (
      <Choice
        key={label}
        label={label}
        options={options.map(({ id }) => id)}
        nameOf={(id) => options.find((option) => option.id === id)?.name ?? id}
        value={partsOf(mode)[index] ?? ''}
        onChange={(id) => onMode(withOption(isStage(game.rules, mode) ? '' : mode, index, id))}
      />
    ))
    .slice(skip)
}
