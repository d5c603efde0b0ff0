import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { openRoom } from './hall'
import { settingsRefusal } from './lobby'
import { setPaused, updateMatch } from './match'
import { hasRoomFor, join, leave } from './membership'
import { changedRoomSettings } from './settings'
import { startPlay } from './start'
import { playersOf, runningMatch, type Guest, type Member, type PartyState, type Room } from './state'

export const classRooms = ({ rooms }: PartyState): Room[] => [...rooms.values()].filter(({ number }) => number !== null)

/** Into the room with fewest players. Someone moved `from` another room keeps its last result and pictures. */
export function dealIn(party: PartyState, guest: Guest, from?: Member): Refusal | null {
  const [emptiest] = classRooms(party)
    .filter((room) => hasRoomFor(room, guest))
    .sort((a, b) => playersOf(a).length - playersOf(b).length)
  return emptiest ? join(emptiest, guest, from) : 'roomFull'
}

/** Opens or closes rooms until there are `count`, then evens them out, moving as few people as it can. */
function arrange(party: PartyState, count: number, now: number): Refusal | null {
  if (classRooms(party).some(runningMatch)) return 'gameRunning'
  const closing = classRooms(party).slice(count)
  const moved = new Map(closing.flatMap(({ members }) => members.map((member) => [member.guest, member])))
  for (const member of moved.values()) leave(member, null, now)
  for (const { code } of closing) party.rooms.delete(code)
  for (let number = classRooms(party).length + 1; number <= count; number++) {
    const room = openRoom(party, false)
    if (room) Object.assign(room, { number, settings: party.classSettings })
  }
  if (count === 0) return null

  for (const guest of party.guests.values()) {
    const from = moved.get(guest)
    if (guest.name === null || guest.isOwner || guest.member || !(guest.connected || from)) continue
    dealIn(party, guest, from)
  }
  for (;;) {
    const bySize = classRooms(party)
      .map(playersOf)
      .sort((a, b) => a.length - b.length)
    const [fewest = [], most = []] = [bySize[0], bySize.at(-1)]
    const latest = most.filter(({ guest }) => !guest.computer && guest.connected).at(-1)
    if (!latest || most.length - fewest.length < 2) return null
    leave(latest, null, now)
    dealIn(party, latest.guest, latest)
  }
}

/** The owner's orders for all of a class's rooms at once. */
export function runClass(party: PartyState, order: Message<'class'>['data'], now: number): Refusal | null {
  const rooms = classRooms(party)
  if (order.action === 'arrange') return arrange(party, order.rooms, now)
  if (order.action === 'settings') {
    if (rooms.length === 0) return 'noSuchRoom'
    const settings = changedRoomSettings(party.catalog, party.classSettings, order)
    const refusal = rooms.map((room) => settingsRefusal(room, settings)).find(Boolean)
    if (refusal || !settings) return refusal ?? null
    party.classSettings = settings
    for (const room of rooms)
      room.settings = { ...settings, private: room.settings.private, strict: room.settings.strict }
    return null
  }
  const refusals = rooms.map((room) => {
    if (order.action === 'stop') return updateMatch(room, { type: 'stop' }, now)
    return order.action === 'start' ? startPlay(room, now) : setPaused(room, order.action === 'pause', now)
  })
  // One room that is short of players does not hold up the others.
  return refusals.includes(null) ? null : (refusals[0] ?? 'noSuchRoom')
}
