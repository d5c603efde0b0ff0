import { MAX_REMEMBERED_GUESTS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { runningMatch } from './room'
import type { Guest } from './state'

function isAround(guest: Guest): boolean {
  return guest.connected || guest.member !== null
}

/** Who has come to the party, by their private token, and under what name. */
export class GuestList {
  private readonly byToken = new Map<string, Guest>()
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
    const id = `p${this.admitted}`
    const guest: Guest = { id, isOwner, name: null, isTv: false, connected: false, member: null, notice: null }
    this.byToken.set(token, guest)
    return guest
  }

  /** Names are unique among those still around, since a name is how players tell who drew what. */
  rename(guest: Guest, name: string): Refusal | null {
    if (guest.member && guest.isTv) return 'inRoom'
    if (guest.member && runningMatch(guest.member.room)) return 'gameRunning'
    const namesakes = [...this.all()].filter(
      (other) => other !== guest && other.name?.toLowerCase() === name.toLowerCase(),
    )
    if (namesakes.some(isAround)) return 'nameTaken'
    for (const other of namesakes) other.name = null
    guest.name = name
    guest.isTv = false
    return null
  }

  makeTv(guest: Guest): Refusal | null {
    if (guest.member) return 'inRoom'
    guest.name = null
    guest.isTv = true
    return null
  }

  private forgetOne(): void {
    const gone = [...this.byToken].find(([, guest]) => !isAround(guest) && !guest.isOwner)
    if (gone) this.byToken.delete(gone[0])
  }
}
