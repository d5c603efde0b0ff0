import type { Pack } from '../formats/packs'
import type { RoomSettings } from '../protocol/events'
import { isFoul } from '../words/foul'
import { bookingsOf } from './settings'
import { hasClass, type Guest, type PartyState, type Room } from './state'

/** The own packs that these settings deal from. */
export function packsOf({ catalog, env }: PartyState, settings: RoomSettings): Pack[] {
  const ids = bookingsOf(catalog, settings).flatMap((each) => each.game.spec.words?.(each.settings, false)?.packs ?? [])
  return env.packs().filter(({ id }) => ids.includes(id))
}

const isForKids = ({ party, settings }: Room): boolean =>
  bookingsOf(party.catalog, settings).some((each) => each.game.spec.isForKids?.(each.settings))

const filtersAll = (party: PartyState): boolean => party.rules.filter || hasClass(party)

/** Names show all over a party, so one room of children is enough. */
export const filtersNames = (party: PartyState): boolean =>
  filtersAll(party) || [...party.rooms.values()].some(isForKids)

/** The owner's own name, and one that they gave, are their business. */
export function isFoulName(party: PartyState, { isOwner, isNameFixed }: Guest, name: string): boolean {
  if (isOwner || isNameFixed || !filtersNames(party) || !isFoul(name)) return false
  return isFoul(name, [...new Set([...party.rooms.values()].flatMap(({ settings }) => packsOf(party, settings)))])
}

export function isFoulText(room: Room, text: string): boolean {
  const { party, settings } = room
  return (filtersAll(party) || isForKids(room)) && isFoul(text, packsOf(party, settings))
}
