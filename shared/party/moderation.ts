import type { Language } from '../language'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import type { Seat } from './contract'
import { wipeFace } from './faces'
import { isFoulName } from './filter'
import { claimedSeat, giveName, namesakesOf } from './guests'
import { logText } from './log'
import { setPresence } from './match'
import { catchUp, join, leave } from './membership'
import { runningMatch, type Guest, type PartyState, type Room } from './state'

/** Every place where a room's matches, running or ended, keep a player's name. */
function seatsIn(room: Room): Pick<Seat, 'id' | 'name'>[] {
  return [room, ...room.members.flatMap(({ seen }) => seen ?? [])].flatMap(({ match, cup }) => [
    ...(match?.state.players ?? []),
    ...(cup?.played.flatMap(({ players }) => players) ?? []),
  ])
}

/** Wherever the old name still shows, in any room, and in all that this party has stored. */
function rename(party: PartyState, guest: Guest, name: string, isFixed: boolean): Refusal | null {
  if (guest.isTv || guest.removal) return 'noSuchPlayer'
  const refusal = giveName(party, guest, name)
  if (refusal) return refusal
  guest.isNameFixed = isFixed
  for (const room of party.rooms.values()) {
    for (const seat of seatsIn(room)) if (seat.id === guest.id) seat.name = name
    const written = room.chat.filter(({ line }) => line.by === guest.id)
    for (const { line } of written) line.name = name
    if (written.length > 0) room.members.forEach(sendChatHistory)
  }
  party.env.recordName(guest.id, name)
  return null
}

const STAND_INS: Record<Language, string> = { en: 'Guest', ko: '손님' }

/** For those who came before names were filtered. They may pick another. True if there were any. */
export function replaceFoulNames(party: PartyState): boolean {
  const foul = [...party.guests.values()].filter((guest) => guest.name !== null && isFoulName(party, guest, guest.name))
  for (const guest of foul) {
    logText(party, guest, { kind: 'name', text: guest.name ?? '', state: 'held' })
    for (let number = 1; rename(party, guest, `${STAND_INS[guest.language]} ${number}`, false) === 'nameTaken';)
      number++
  }
  return foul.length > 0
}

function muteInMatch({ member }: Guest, isMuted: boolean): void {
  if (member?.seen?.player && runningMatch(member.room)) member.seen.player.isMuted = isMuted
}

/** What they have typed already, or drawn for a face, is not shown after them. */
function silence(party: PartyState, guest: Guest): void {
  muteInMatch(guest, true)
  wipeFace(guest, party.rooms.values())
  for (const room of party.rooms.values()) {
    const shown = room.chat.filter(({ line, readerIds }) => line.by === guest.id && readerIds?.length !== 0)
    for (const entry of shown) entry.readerIds = []
    if (shown.length > 0) room.members.forEach(sendChatHistory)
  }
}

function turnOut(party: PartyState, guest: Guest, now: number): void {
  const { name, isTv, member } = guest
  const wasLeader = member?.room.leader === member
  silence(party, guest)
  if (member) leave(member, null, now)
  guest.removal ??= { name, isTv, roomCode: member?.room.code ?? null, wasLeader }
  Object.assign(guest, { name: null, isTv: false, claim: null })
}

/** Undoes a removal as far as it can be: their name if it is still free, their room and its lead, and their seat in its match. */
function readmit(party: PartyState, guest: Guest, now: number): Refusal | null {
  const { removal } = guest
  if (!removal) return 'noSuchPlayer'
  Object.assign(guest, { removal: null, isReadmitted: true, isTv: removal.isTv })
  if (removal.name !== null && !isFoulName(party, guest, removal.name) && giveName(party, guest, removal.name))
    guest.isNameFixed = false
  const room = party.rooms.get(removal.roomCode ?? '')
  if (room && (guest.name !== null || guest.isTv)) join(room, guest)
  const { member } = guest
  if (!member) return null
  if (!guest.connected) member.awaySince = now
  if (removal.wasLeader) member.room.leader = member
  const player = runningMatch(member.room)?.state.players.find(({ id }) => id === guest.id)
  if (player && member.seat && member.seen) {
    member.seat.seated = true
    member.seen.player = player
    muteInMatch(guest, guest.isMuted)
    setPresence(member, 'here', now)
    catchUp(member)
  }
  return null
}

/** The claimant's token opens the seat from now on, and the old one nothing. Their client comes back by itself. */
function giveSeat(party: PartyState, claimant: Guest): Refusal | null {
  const seat = claimedSeat(claimant.claim)
  if (!seat || claimant.member) return 'noSeatToClaim'
  for (const [token, guest] of [...party.guests]) {
    if (guest === seat) party.guests.delete(token)
    if (guest === claimant) party.guests.set(token, seat)
  }
  party.env.reconnect(claimant.id)
  return null
}

/** What the owner may do about one guest. */
export function manage(party: PartyState, order: Message<'manage'>['data'], now: number): Refusal | null {
  const guest = [...party.guests.values()].find(({ id, isOwner }) => id === order.guestId && !isOwner)
  if (!guest) return 'noSuchPlayer'
  switch (order.action) {
    case 'rename':
      return rename(party, guest, order.name, true)
    case 'give seat':
      return giveSeat(party, guest)
    case 'readmit':
      return readmit(party, guest, now)
    case 'refuse seat':
      Object.assign(guest, { claim: null, isClaimRefused: guest.claim !== null })
      return null
    case 'remove':
      turnOut(party, guest, now)
      return null
    case 'mute':
    case 'unmute':
      guest.isMuted = order.action === 'mute'
      if (guest.isMuted) silence(party, guest)
      else muteInMatch(guest, false)
      return null
  }
}

/** Asks the owner for a seat whose player is away. Only they can tell whether it is the same person. */
export function claimSeat(party: PartyState, guest: Guest, name: string): Refusal | null {
  if (guest.member) return 'inRoom'
  const seat = namesakesOf(party, guest, name).find(claimedSeat)
  if (!seat || seat.isOwner) return 'noSeatToClaim'
  Object.assign(guest, { claim: seat, isClaimRefused: false })
  return null
}
