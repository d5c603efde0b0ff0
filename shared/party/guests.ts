import { MAX_REMEMBERED_GUESTS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { likenessesOf, passesForComputer } from './names'
import { runningMatch } from './room'
import type { Guest } from './state'

function isAround(guest: Guest): boolean {
  return guest.connected || guest.member !== null
}

/** A claim holds only while the seat is kept and its player is away. */
export const claimedSeat = (claim: Guest | null): Guest | null => (claim?.member && !claim.connected ? claim : null)

export function newGuest(id: string): Guest {
  return {
    id,
    isOwner: false,
    isComputer: false,
    name: null,
    isTv: false,
    connected: false,
    member: null,
    notice: null,
    isMuted: false,
    isNameFixed: false,
    removal: null,
    isReadmitted: false,
    claim: null,
    isClaimRefused: false,
  }
}

/** Who has come to the party, by their private token, and under what name. */
export class GuestList {
  private readonly byToken = new Map<string, Guest>()
  /** Of the name that each was last given, since working them out is slow and every new name is compared with all. */
  private readonly likenesses = new WeakMap<Guest, string[]>()
  private admitted = 0

  all(): Iterable<Guest> {
    return this.byToken.values()
  }

  find(token: string): Guest | undefined {
    return this.byToken.get(token)
  }

  admit(token: string, isOwner: boolean): Guest {
    if (this.byToken.size >= MAX_REMEMBERED_GUESTS) this.forgetOne()
    this.admitted += 1
    const guest = { ...newGuest(`p${this.admitted}`), isOwner }
    this.byToken.set(token, guest)
    return guest
  }

  /** The seat's old token opens nothing any more, and the claimant is no longer a guest of their own. */
  handOver(seat: Guest, claimant: Guest): void {
    for (const [token, guest] of [...this.byToken]) {
      if (guest === seat) this.byToken.delete(token)
      if (guest === claimant) this.byToken.set(token, seat)
    }
  }

  namesakes(guest: Guest, name: string): Guest[] {
    const likenesses = likenessesOf(name)
    const isAlike = (other: Guest): boolean =>
      this.likenesses.get(other)?.some((each) => likenesses.includes(each)) ?? false
    return [...this.all()].filter((other) => other !== guest && other.name !== null && isAlike(other))
  }

  /** By the guest's own wish. */
  rename(guest: Guest, name: string): Refusal | null {
    if (guest.member && guest.isTv) return 'inRoom'
    if (guest.member && runningMatch(guest.member.room)) return 'gameRunning'
    if (guest.isNameFixed && name !== guest.name) return 'nameFixed'
    // A name that keeps changing is a chat of its own.
    return guest.isMuted && guest.name !== null && name !== guest.name ? 'muted' : this.giveName(guest, name)
  }

  /** Names are unique among those still around, since a name is how players tell who drew what. */
  giveName(guest: Guest, name: string): Refusal | null {
    if (passesForComputer(name)) return 'nameReserved'
    const namesakes = this.namesakes(guest, name)
    if (namesakes.some(isAround)) return 'nameTaken'
    for (const other of namesakes) Object.assign(other, { name: null, isNameFixed: false })
    guest.name = name
    this.likenesses.set(guest, likenessesOf(name))
    guest.isTv = false
    return null
  }

  makeTv(guest: Guest): Refusal | null {
    if (guest.member) return 'inRoom'
    if (guest.isNameFixed) return 'nameFixed'
    if (guest.isMuted && guest.name !== null) return 'muted'
    guest.name = null
    guest.isTv = true
    return null
  }

  private forgetOne(): void {
    const gone = [...this.byToken].find(([, guest]) => !isAround(guest) && !guest.isOwner)
    if (gone) this.byToken.delete(gone[0])
  }
}
