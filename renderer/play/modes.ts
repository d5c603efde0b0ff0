import type { TFunction } from 'i18next'
import { forThisDevice } from '../platform/memory'
import type { ModeChoice, SoloGame } from './contract'

export const partsOf = (mode: string): string[] => mode.split('-')

/** The mode with one of its choices made differently. */
export function withOption(mode: string, choiceIndex: number, optionId: string): string {
  return partsOf(mode)
    .map((part, index) => (index === choiceIndex ? optionId : part))
    .join('-')
}

export function optionsOf(t: TFunction, game: SoloGame, mode: string): ModeChoice['options'] {
  return game.modeChoices(t).flatMap(({ options }, index) => options.filter(({ id }) => id === partsOf(mode)[index]))
}

export function modeName(t: TFunction, game: SoloGame, mode: string): string {
  return optionsOf(t, game, mode)
    .map(({ name }) => name)
    .join(' · ')
}

export function rememberMode({ rules }: SoloGame, mode: string): void {
  forThisDevice.set(`${rules.id}.mode`, mode)
}

export function lastMode({ rules }: SoloGame): string {
  const modes = Object.keys(rules.modes)
  return modes.find((mode) => mode === forThisDevice.get(`${rules.id}.mode`)) ?? modes[0] ?? ''
}
