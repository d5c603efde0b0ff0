import type { TFunction } from 'i18next'
import type { GameId } from '../../shared/solo/rules'
import { forThisDevice } from '../platform/memory'
import type { ModeChoice } from './contract'
import { SOLO_GAMES } from './games'

export const partsOf = (mode: string): string[] => mode.split('-')

/** The mode with one of its choices made differently. */
export function withOption(mode: string, choiceIndex: number, optionId: string): string {
  return partsOf(mode)
    .map((part, index) => (index === choiceIndex ? optionId : part))
    .join('-')
}

export function optionsOf(t: TFunction, game: GameId, mode: string): ModeChoice['options'] {
  return SOLO_GAMES[game]
    .modeChoices(t)
    .flatMap(({ options }, index) => options.filter(({ id }) => id === partsOf(mode)[index]))
}

export function modeName(t: TFunction, game: GameId, mode: string): string {
  return optionsOf(t, game, mode)
    .map(({ name }) => name)
    .join(' · ')
}

export function rememberMode(game: GameId, mode: string): void {
  forThisDevice.set(`${game}.mode`, mode)
}

export function lastMode(game: GameId): string {
  const modes = Object.keys(SOLO_GAMES[game].rules.modes)
  return modes.find((mode) => mode === forThisDevice.get(`${game}.mode`)) ?? modes[0] ?? ''
}
