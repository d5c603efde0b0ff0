import type { TFunction } from 'i18next'
import type { MatchResult } from '../../../shared/formats/matches'
import { CATEGORY_IDS } from '../../../shared/games/holymoly/categories'
import { leadingSide, winnersOf } from '../../../shared/games/holymoly/outcome'
import { PRESET_IDS, type HolyMolySettings } from '../../../shared/games/holymoly/settings'
import type { Seat } from '../../../shared/party/match'
import type { PackListing } from '../../../shared/protocol/events'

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

export const PRESET_CHOICES = [...PRESET_IDS, 'kids'] as const
export const presetOf = ({ preset, kids }: HolyMolySettings): (typeof PRESET_CHOICES)[number] =>
  kids ? 'kids' : preset

export function settingsInBrief(t: TFunction, settings: HolyMolySettings, packs: readonly PackListing[]): string[] {
  const {
    days,
    hint,
    categories: { length: count },
  } = settings
  const deletedCount = settings.packs.filter((chosen) => !packs.some(({ id }) => id === chosen)).length
  const hasAll = count === CATEGORY_IDS.length
  return [
    t(`holymoly.presets.${presetOf(settings)}`),
    t('holymoly.settings.dayCount', { count: days }),
    t(`holymoly.settings.hints.${hint}`),
    ...(count === 0
      ? []
      : [hasAll ? t('holymoly.settings.allCategories') : t('holymoly.settings.categoryCount', { count })]),
    ...packs.flatMap(({ id, name }) => (settings.packs.includes(id) ? name : [])),
    ...(deletedCount > 0 ? [t('holymoly.settings.deletedPacks', { count: deletedCount })] : []),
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
