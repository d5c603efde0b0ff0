import type { ZodType } from 'zod'
import type { Overview, RoomListing, RoomSettings } from '../protocol/events'
import { messageSchemas } from '../protocol/messages'
import { absenceDeadline, markPresent, settleAbsences } from './absence'
import { newLesson } from './classroom'
import type { Catalog } from './contract'
import { filtersNames } from './filter'
import { logDrafts } from './log'
import { followMembers, matchDeadline, playCommand, remainingMs, say, updateMatch } from './match'
import { catchUp, followOwner } from './membership'
import { replaceFoulNames } from './moderation'
import { overviewOf } from './overview'
import { defaultRoomSettings, gameOf } from './settings'
import type { Environment, Guest, Member, PartyState, Room } from './state'
import { tableOf } from './table'
import { listRooms, matchView, partyView, type Common } from './view'

/** An overview grows with the party, and so do the changes to it. Past this weight, they are gathered up for a moment. */
const OVERVIEW = { weightOfRoom: 3, lightest: 60, msAWeight: 2 }

const roomDeadline = (room: Room): number => Math.min(matchDeadline(room), absenceDeadline(room))

/** One spell of hosting: the authority over its guests and rooms. Every change ends in fresh views for those it touched. */
export class Party implements PartyState {
  readonly guests = new Map<string, Guest>()
  readonly rooms = new Map<string, Room>()
  readonly usedWordIds = new Set<string>()
  /** Of every event that a client may send. */
  readonly schemas: Map<string, ZodType>
  arrivals = 0
  rules = { locked: false, chat: true, reactions: true, roomMaking: true, filter: false }
  lesson = newLesson()
  classSettings: RoomSettings
  /** When `advance` must next be called, or Infinity. */
  deadline = Infinity
  private roomsDeadline = Infinity
  private computers: Member[] = []
  private areNamesFiltered = false
  /** The last that was built, when the next may be, and when it must be. */
  private overview: { built: Overview | null; freeAt: number; dueAt: number } = {
    built: null,
    freeAt: 0,
    dueAt: Infinity,
  }
  /** A digest of the view each guest has. Nobody is sent a frame for a change they may not see. */
  private readonly shown = new WeakMap<Guest, string>()

  constructor(
    readonly catalog: Catalog,
    readonly env: Environment,
  ) {
    const specs = catalog.games.map(({ spec }) => spec)
    const settings = defaultRoomSettings(catalog)
    this.schemas = messageSchemas(catalog.games.map(({ spec, wire }) => ({ id: spec.id, ...wire })))
    this.classSettings = { ...settings, play: specs.find(({ suitsClass }) => suitsClass)?.id ?? settings.play }
  }

  connect(guest: Guest, now: number): void {
    this.advanceRoom(guest.member?.room, now)
    guest.connected = true
    guest.silentSince = null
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

  /** Nothing has come from a guest `since` then or, with null, something has again. */
  setSilence(guest: Guest, since: number | null, now: number): void {
    guest.silentSince = since
    this.settle(null, [guest.member?.room], now)
  }

  /** Sends the streams again from their start, and has the next view sent even if it is the same. */
  resync(guest: Guest, now: number): void {
    this.shown.delete(guest)
    if (!guest.member) return
    markPresent(guest.member, now)
    catchUp(guest.member)
  }

  /** Ends the room's step and its absences, if they have fallen due. */
  advanceRoom(room: Room | undefined, now: number): void {
    if (!room || now < this.roomsDeadline || now < roomDeadline(room)) return
    if (matchDeadline(room) <= now) updateMatch(room, { type: 'deadline' }, now)
    this.settle(null, [room], now)
  }

  /**
   * Does what has fallen due: a room's deadline, and then the computers' commands. A class's rooms fall due together, so
   * each takes a call of its own, and the others' ink passes in between.
   */
  advance(now: number): void {
    const rooms = now < this.roomsDeadline ? [] : [...this.rooms.values()]
    const [due, ...waiting] = rooms.filter((room) => roomDeadline(room) <= now)
    this.advanceRoom(due, now)
    if (waiting.length > 0) return
    const isDue = ({ guest }: Member): boolean => (guest.computer?.player?.dueAt ?? Infinity) <= now
    for (let member = this.computers.find(isDue); member; member = this.computers.find(isDue)) {
      const command = member.guest.computer?.player?.next(now)
      if (!command) continue
      const { match } = member.room
      if (command.event === 'chat') say(member, (command.data as { text: string }).text, now)
      else if (playCommand(member, command, now)) continue
      if (!match?.rules.wire.commands[command.event]?.stream || match.isStale) this.settle(null, [member.room], now)
    }
    if (this.overview.dueAt <= now) this.settle(null, [], now)
    this.setDeadline()
  }

  /** Ends every running match on its scores, and tells everyone how the evening went. */
  end(now: number): void {
    for (const room of this.rooms.values()) updateMatch(room, { type: 'stop' }, now)
    const [table, guestIds] = [tableOf(this.guests.values()), [...this.guests.values()].map(({ id }) => id)]
    if (table.length > 0) this.env.send(guestIds, 'table', table)
  }

  /** After a change to some rooms, or to `all` of the party: deals with absences, and sends the views that differ. */
  settle(cause: Guest | null, changed: (Room | undefined)[] | 'all', now: number): void {
    const wereFiltered = this.areNamesFiltered
    this.areNamesFiltered = filtersNames(this)
    const isAll = (this.areNamesFiltered && !wereFiltered && replaceFoulNames(this)) || changed === 'all'
    const named = isAll ? this.rooms.values() : changed.filter((room) => room !== undefined)
    const rooms = [...new Set([...named, ...followOwner(this, now)])]
    for (const room of rooms) {
      settleAbsences(room, now)
      followMembers(room, now)
      logDrafts(room)
      if (room.match) room.match.isStale = false
      if (room.members.length === 0 && room.number === null) this.rooms.delete(room.code)
    }

    // The hall lists the rooms, and the owner oversees everybody.
    const isHallTouched = isAll || rooms.length > 0
    const isOverviewNew = this.renewOverview(cause?.isOwner ?? false, now)
    const touched = new Set(rooms.flatMap(({ members }) => members.map(({ guest }) => guest)))
    for (const guest of this.guests.values()) {
      const oversees = guest.isOwner || guest.isOwnersTv
      if (guest === cause || (oversees ? isOverviewNew : isHallTouched && !guest.member)) touched.add(guest)
    }
    let listing: RoomListing[] | undefined
    const common: Common = {
      listing: () => (listing ??= listRooms(this)),
      overview: () => (this.overview.built ??= overviewOf(this)),
    }
    for (const guest of touched) if (guest.connected) this.show(guest, common, now)

    const all = [...this.rooms.values()]
    this.computers = all.flatMap(({ members }) => members.filter(({ guest }) => guest.computer))
    this.roomsDeadline = Math.min(...all.map(roomDeadline))
    this.setDeadline()
  }

  /** False if the owner must wait for it. What they did themselves never waits. */
  private renewOverview(isUrgent: boolean, now: number): boolean {
    if (!isUrgent && now < this.overview.freeAt) {
      this.overview.dueAt = this.overview.freeAt
      return false
    }
    const around = [...this.guests.values()].filter(({ connected, member }) => connected || member)
    const weight = around.length + OVERVIEW.weightOfRoom * this.rooms.size
    const gapMs = weight > OVERVIEW.lightest ? weight * OVERVIEW.msAWeight : 0
    this.overview = { built: null, freeAt: now + gapMs, dueAt: Infinity }
    return true
  }

  private show(guest: Guest, common: Common, now: number): void {
    const { computer, member } = guest
    if (computer) {
      const view = member && matchView(member)
      if (view) computer.player?.see(view, now)
      return
    }
    const view = partyView(this, guest, common)
    // A crowd's whole views would outlive the young heap, and swell the old one by tens of megabytes.
    const digest = this.env.digest(JSON.stringify(view))
    if (digest === this.shown.get(guest)) return
    this.shown.set(guest, digest)
    const clock = { remainingMs: member && remainingMs(member.room, now) }
    const key = gameOf(this.catalog, view.room?.game)?.spec.viewKey
    if (key !== undefined) Object.assign(view.room?.[key] as object, clock)
    this.env.send([guest.id], 'view', { ...view, ...clock })
  }

  private setDeadline(): void {
    const dueAts = this.computers.map(({ guest }) => guest.computer?.player?.dueAt ?? Infinity)
    this.deadline = Math.min(this.roomsDeadline, this.overview.dueAt, ...dueAts)
  }
}
