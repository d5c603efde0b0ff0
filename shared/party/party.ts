import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { absenceDeadline, markPresent, settleAbsences } from './absence'
import { Computers } from './computers'
import { GuestList } from './guests'
import { catchUp } from './membership'
import { obey } from './obey'
import { overviewOf } from './overview'
import { matchDeadline, remainingMs } from './pause'
import { updateMatch } from './play'
import { deadlineOf } from './room'
import { defaultRoomSettings } from './settings'
import type { Guest, House, Room, Venue } from './state'
import { listRooms, partyView } from './view'

/** Their effects may reach any room. */
const PARTY_WIDE: readonly Message['event'][] = ['house', 'manage', 'class']
const STREAMS: readonly Message['event'][] = ['draw', 'race']

function roomDeadline(room: Room): number {
  return Math.min(matchDeadline(room) ?? Infinity, absenceDeadline(room))
}

/** One spell of hosting: the authority over its guests and rooms. Every change ends in fresh views for those it touched. */
export class Party {
  readonly guests = new GuestList()
  private readonly computers = new Computers()
  private readonly house: House
  /** The view each guest has, as JSON. Nobody is sent a frame for a change they may not see. */
  private readonly shown = new WeakMap<Guest, string>()
  private roomsDeadline = Infinity
  private now = 0

  constructor(venue: Venue) {
    const send: Venue['send'] = (ids, event, payload) =>
      venue.send(this.computers.deliver(ids, event, payload, this.now), event, payload)
    this.house = {
      venue: { ...venue, send },
      guests: this.guests,
      rooms: new Map(),
      rules: { locked: false, chat: true, roomMaking: true },
      classSettings: defaultRoomSettings().holymoly,
      usedWordIds: new Set(),
      addComputer: (room, language) => this.computers.add(room, language),
    }
  }

  /** When `advance` should next be called. */
  get deadline(): number | null {
    const deadline = Math.min(this.roomsDeadline, this.computers.deadline)
    return deadline === Infinity ? null : deadline
  }

  connect(guest: Guest, now: number): void {
    this.advance(now)
    guest.connected = true
    this.resync(guest, now)
    this.settle(guest, [guest.member?.room], now)
  }

  disconnect(guest: Guest, now: number): void {
    guest.connected = false
    guest.claim = null
    this.shown.delete(guest)
    if (guest.member) guest.member.awaySince ??= now
    this.settle(guest, [guest.member?.room], now)
  }

  receive(guest: Guest, message: Message, now: number): Refusal | null {
    // A late timer must not lengthen anyone's turn.
    this.advance(now)
    return this.handle(guest, message, now)
  }

  advance(now: number): void {
    this.now = now
    for (const room of now < this.roomsDeadline ? [] : this.house.rooms.values()) {
      if (roomDeadline(room) > now) continue
      if ((matchDeadline(room) ?? Infinity) <= now) updateMatch(room, { type: 'deadline' }, now)
      this.settle(null, [room], now)
    }
    for (let due = this.computers.next(now); due; due = this.computers.next(now))
      this.handle(due.guest, due.message, now)
  }

  /** For a change outside the party that its views show, such as a new pack of words. */
  refresh(now: number): void {
    this.settle(null, [...this.house.rooms.values()], now)
  }

  /** Ends every running match on its scores, so that the days already played are kept. */
  end(now: number): void {
    for (const room of this.house.rooms.values()) updateMatch(room, { type: 'stop' }, now)
  }

  private handle(guest: Guest, message: Message, now: number): Refusal | null {
    const roomBefore = guest.member?.room
    const deadlineBefore = roomBefore?.match && deadlineOf(roomBefore.match)
    const refusal = message.event === 'resync' ? this.resync(guest, now) : obey(this.house, guest, message, now)
    if (refusal) return refusal
    // Streams are most of the traffic, and are in no view. A race's last batch ends it, though.
    const isStream = STREAMS.includes(message.event) && guest.member?.awaySince === null
    if (isStream && roomBefore?.match && deadlineOf(roomBefore.match) === deadlineBefore) return null
    if (guest.member) markPresent(guest.member, now)
    const isPartyWide = PARTY_WIDE.includes(message.event)
    this.settle(
      guest,
      isPartyWide ? [...this.house.rooms.values()] : [roomBefore ?? guest.member?.room],
      now,
      isPartyWide,
    )
    return null
  }

  private resync(guest: Guest, now: number): null {
    this.shown.delete(guest)
    if (guest.member) {
      markPresent(guest.member, now)
      catchUp(guest.member)
    }
    return null
  }

  private settle(cause: Guest | null, changed: (Room | undefined)[], now: number, isPartyWide = false): void {
    const { house } = this
    const rooms = changed.filter((room) => room !== undefined)
    this.now = now
    for (const room of rooms) {
      settleAbsences(room, now)
      if (room.members.length === 0 && room.number === null) house.rooms.delete(room.code)
    }
    this.computers.forgetUnseated()
    this.roomsDeadline = Math.min(...[...house.rooms.values()].map(roomDeadline))

    // The hall lists the rooms, and the owner oversees everybody.
    const isHallTouched = isPartyWide || rooms.length > 0
    const touched = new Set(rooms.flatMap(({ members }) => members.map(({ guest }) => guest)))
    for (const guest of this.guests.all()) {
      if (guest === cause || guest.isOwner || (isHallTouched && !guest.member)) touched.add(guest)
    }
    const listing = listRooms(house.rooms.values())
    for (const guest of touched) {
      if (!guest.connected) continue
      const view = { ...partyView(house, guest, listing), overview: guest.isOwner ? overviewOf(house) : null }
      const json = JSON.stringify(view)
      if (json === this.shown.get(guest)) continue
      this.shown.set(guest, json)
      house.venue.send([guest.id], 'view', {
        ...view,
        remainingMs: guest.member && remainingMs(guest.member.room, now),
      })
    }
  }
}
