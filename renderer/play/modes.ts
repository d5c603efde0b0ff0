import type { TFunction } from 'i18next'
import { stagesOf } from '../../shared/solo/progress'
import type { ModeChoice, SoloGame } from './contract'

export const partsOf = (mode: string): string[] => mode.split('-')

/** The mode with one of its choices made differently. */
export function withOption(mode: string, choiceIndex: number, optionId: string): string {
  return Object.assign(partsOf(mode), { [choiceIndex]: optionId })
    .filter(Boolean)
    .join('-')
}

export function optionsOf(t: TFunction, game: SoloGame, mode: string): ModeChoice['options'] {
  return game
    .modeChoices(t)
    .flatMap(({ options }, index) => options.filter(({ id }) => id === (partsOf(mode)[index] ?? '')))
}

export function modeName(t: TFunction, game: SoloGame, mode: string): string {
  const number = stagesOf(game.rules).indexOf(mode) + 1
  if (number > 0) return t('solo.stage', { number })
  return optionsOf(t, game, mode)
    .filter(({ id }) => id !== '')
    .map(({ name }) => name)
    .join(' · ')
}
