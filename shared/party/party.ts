import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { obeyInRoom } from './commands'
import { GuestList } from './guests'
import { enterRoom, type Rooms } from './hall'
import { absenceDeadline, catchUp, markPresent, settleAbsences } from './membership'
import { matchDeadline, remainingMs, updateMatch } from './play'
import type { Guest, Room, Venue } from './state'
import { listRooms, partyView } from './view'

function roomDeadline(room: Room): number {
  return Math.min(matchDeadline(room) ?? Infinity, absenceDeadline(room))
}

/** One spell of hosting: the authority over its guests and rooms. Every change ends in fresh views for those it touched. */
export class Party {
  readonly guests = new GuestList()
  private readonly rooms: Rooms = new Map()
  private readonly usedWordIds = new Set<string>()
  /** The view each guest has, as JSON. Nobody is sent a frame for a change they may not see. */
  private readonly shown = new WeakMap<Guest, string>()
  private nextDeadline = Infinity

  constructor(private readonly venue: Venue) {}

  /** When `advance` should next be called. */
  get deadline(): number | null {
    return this.nextDeadline === Infinity ? null : this.nextDeadline
  }

  connect(guest: Guest, now: number): void {
    this.advance(now)
    guest.connected = true
    this.resync(guest, now)
    this.settle(guest, guest.member?.room, now)
  }

  disconnect(guest: Guest, now: number): void {
    guest.connected = false
    this.shown.delete(guest)
    if (guest.member) guest.member.awaySince ??= now
    this.settle(guest, guest.member?.room, now)
  }

  receive(guest: Guest, message: Message, now: number): Refusal | null {
    // A late timer must not lengthen anyone's turn.
    this.advance(now)
    const roomBefore = guest.member?.room
    const refusal = this.obey(guest, message, now)
    if (refusal) return refusal
    // Ink is most of the traffic, and is in no view.
    if (message.event === 'draw' && guest.member?.awaySince === null) return null
    if (guest.member) markPresent(guest.member, now)
    this.settle(guest, roomBefore ?? guest.member?.room, now)
    return null
  }

  advance(now: number): void {
    if (now < this.nextDeadline) return
    for (const room of this.rooms.values()) {
      if (roomDeadline(room) > now) continue
      if ((matchDeadline(room) ?? Infinity) <= now) updateMatch(room, { type: 'deadline' }, now)
      this.settle(null, room, now)
    }
  }

  /** Ends every running match on its scores, so that the days already played are kept. */
  end(now: number): void {
    for (const room of this.rooms.values()) updateMatch(room, { type: 'stop' }, now)
  }

  private obey(guest: Guest, message: Message, now: number): Refusal | null {
    switch (message.event) {
      case 'name':
        return this.guests.rename(guest, message.data.name)
      case 'tv':
        return this.guests.makeTv(guest)
      case 'resync':
        this.resync(guest, now)
        return null
      case 'dismiss notice':
        guest.notice = null
        return null
      case 'create room':
      case 'join room':
      case 'join random':
        return enterRoom(this.rooms, this.venue, guest, message)
      default:
        return guest.member ? obeyInRoom(guest.member, message, this.usedWordIds, now) : 'notInRoom'
    }
  }

  private resync(guest: Guest, now: number): void {
    this.shown.delete(guest)
    if (!guest.member) return
    markPresent(guest.member, now)
    catchUp(guest.member)
  }

  private settle(cause: Guest | null, room: Room | undefined, now: number): void {
    if (room) settleAbsences(room, now)
    if (room?.members.length === 0) this.rooms.delete(room.code)
    this.nextDeadline = Math.min(...[...this.rooms.values()].map(roomDeadline))

    const listing = listRooms(this.rooms.values())
    for (const guest of this.guests.all()) {
      const isTouched = guest === cause || (room !== undefined && (guest.member?.room ?? room) === room)
      if (!guest.connected || !isTouched) continue
      const view = partyView(guest, listing)
      const json = JSON.stringify(view)
      if (json === this.shown.get(guest)) continue
      this.shown.set(guest, json)
      this.venue.send([guest.id], 'view', { ...view, remainingMs: guest.member && remainingMs(guest.member.room, now) })
    }
  }
}
