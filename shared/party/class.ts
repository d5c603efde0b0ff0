import { changedSettings } from '../games/holymoly/settings'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { settingsRefusal } from './commands'
import { openRoom } from './hall'
import { hasRoomFor, join, leave } from './membership'
import { setPaused } from './pause'
import { updateMatch } from './play'
import { playersOf, runningMatch } from './room'
import { startPlay } from './start'
import type { Guest, House, Member, Room } from './state'

export const classRooms = ({ rooms }: House): Room[] => [...rooms.values()].filter(({ number }) => number !== null)

/** Into the room with fewest players. Someone moved `from` another room keeps its last result and pictures. */
export function dealIn(house: House, guest: Guest, from?: Member): Refusal | null {
  const [emptiest] = classRooms(house)
    .filter((room) => hasRoomFor(room, guest))
    .sort((a, b) => playersOf(a).length - playersOf(b).length)
  return emptiest ? join(emptiest, guest, from) : 'roomFull'
}

/** Opens or closes rooms until there are `count`, then evens them out, moving as few people as it can. */
function arrange(house: House, count: number, now: number): Refusal | null {
  if (classRooms(house).some(runningMatch)) return 'gameRunning'
  const closing = classRooms(house).slice(count)
  const moved = new Map(closing.flatMap(({ members }) => members.map((member) => [member.guest, member])))
  for (const member of moved.values()) leave(member, null, now)
  for (const { code } of closing) house.rooms.delete(code)
  for (let number = classRooms(house).length + 1; number <= count; number++) {
    const room = openRoom(house, false)
    if (room) Object.assign(room, { number, settings: { ...room.settings, holymoly: house.classSettings } })
  }
  if (count === 0) return null

  for (const guest of house.guests.all()) {
    const from = moved.get(guest)
    if (guest.name === null || guest.isOwner || guest.member || !(guest.connected || from)) continue
    dealIn(house, guest, from)
  }
  for (;;) {
    const bySize = classRooms(house)
      .map(playersOf)
      .sort((a, b) => a.length - b.length)
    const [fewest = [], most = []] = [bySize[0], bySize.at(-1)]
    const latest = most.filter(({ guest }) => !guest.isComputer && guest.connected).at(-1)
    if (!latest || most.length - fewest.length < 2) return null
    leave(latest, null, now)
    dealIn(house, latest.guest, latest)
  }
}

/** The owner's orders for all of a class's rooms at once. */
export function runClass(house: House, order: Message<'class'>['data'], now: number): Refusal | null {
  const rooms = classRooms(house)
  if (order.action === 'arrange') return arrange(house, order.rooms, now)
  if (order.action === 'settings') {
    if (rooms.length === 0) return 'noSuchRoom'
    const holymoly = changedSettings(house.classSettings, order.holymoly)
    const refusal = rooms.map((room) => settingsRefusal(room, { ...room.settings, holymoly })).find(Boolean)
    if (refusal) return refusal
    house.classSettings = holymoly
    for (const room of rooms) room.settings = { ...room.settings, holymoly }
    return null
  }
  const refusals = rooms.map((room) => {
    if (order.action === 'stop') return updateMatch(room, { type: 'stop' }, now)
    return order.action === 'start' ? startPlay(room, now) : setPaused(room, order.action === 'pause', now)
  })
  // One room that is short of players does not hold up the others.
  return refusals.includes(null) ? null : (refusals[0] ?? 'noSuchRoom')
}
