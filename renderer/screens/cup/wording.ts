import type { TFunction } from 'i18next'
import { GAME_IDS } from '../../../shared/solo/rules'

/** A stored Cup may hold a game that only a newer version knows. */
export function gameName(t: TFunction, game: string): string {
  const known = [...GAME_IDS, 'holymoly' as const].find((id) => id === game)
  return known ? t(`${known}.name`) : game
}
