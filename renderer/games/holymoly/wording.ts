import type { TFunction } from 'i18next'
import { leadingSide, winnersOf, type MatchResult } from '../../../shared/games/holymoly/result'
import { PRESET_IDS, type HolyMolySettings } from '../../../shared/games/holymoly/spec'
import type { Seat } from '../../../shared/party/contract'
import type { PackListing } from '../../../shared/protocol/events'
import { describeChoice } from '../../words/WordChips'

export function namesOf(players: readonly Seat[], ids: readonly string[]): string {
  return ids.map((id) => players.find((player) => player.id === id)?.name).join(', ')
}

export function headline(t: TFunction, result: MatchResult): string {
  const winners = winnersOf(result)
  if (winners.length === 0) return t('results.noWinner')
  if (result.sides)
    return t(`holymoly.end.sides.${result.ending === 'humanLeft' ? 'ghosts' : leadingSide(result.sides)}`)
  return t('results.winners', { count: winners.length, names: winners.map((player) => player.name).join(', ') })
}

export const PRESET_CHOICES = [...PRESET_IDS, 'kids'] as const
export const presetOf = ({ preset, kids }: HolyMolySettings): (typeof PRESET_CHOICES)[number] =>
  kids ? 'kids' : preset

export function settingsInBrief(t: TFunction, settings: HolyMolySettings, packs: readonly PackListing[]): string[] {
  return [
    t(`holymoly.presets.${presetOf(settings)}`),
    t('holymoly.settings.dayCount', { count: settings.days }),
    t(`holymoly.settings.hints.${settings.hint}`),
    ...describeChoice(t, settings, packs),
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
