import type { TFunction } from 'i18next'
import type { MatchResult } from '../../../shared/formats/matches'
import { CATEGORY_IDS } from '../../../shared/games/holymoly/categories'
import { leadingSide, winnersOf } from '../../../shared/games/holymoly/outcome'
import type { HolyMolySettings } from '../../../shared/games/holymoly/settings'
import type { Seat } from '../../../shared/party/match'

export function namesOf(players: readonly Seat[], ids: readonly string[]): string {
  return ids.map((id) => players.find((player) => player.id === id)?.name).join(', ')
}

export function headline(t: TFunction, result: MatchResult): string {
  const winners = winnersOf(result)
  if (winners.length === 0) return t('holymoly.end.noWinner')
  if (result.sides)
    return t(`holymoly.end.sides.${result.ending === 'humanLeft' ? 'ghosts' : leadingSide(result.sides)}`)
  return t('holymoly.end.winners', { count: winners.length, names: winners.map((player) => player.name).join(', ') })
}

export function settingsInBrief(t: TFunction, { preset, days, hint, categories }: HolyMolySettings): string[] {
  const hasAll = categories.length === CATEGORY_IDS.length
  return [
    t(`holymoly.presets.${preset}`),
    t('holymoly.settings.dayCount', { count: days }),
    t(`holymoly.settings.hints.${hint}`),
    hasAll ? t('holymoly.settings.allCategories') : t('holymoly.settings.categoryCount', { count: categories.length }),
  ]
}

export function accusation(t: TFunction, players: readonly Seat[], accusedIds: readonly string[]): string {
  return accusedIds.length > 0
    ? t('holymoly.result.accused', { names: namesOf(players, accusedIds) })
    : t('holymoly.result.nobody')
}

export function dayName(t: TFunction, day: number): string {
  return t('holymoly.days', { returnObjects: true })[day - 1] ?? String(day)
}
