import { ComputerPlayer } from '../games/holymoly/computer/player'
import type { Language } from '../language'
import type { HostEvents } from '../protocol/events'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { seededRandom } from '../random'
import { newGuest } from './guests'
import { join } from './membership'
import { computerName } from './names'
import { runningMatch } from './room'
import type { Guest, Room } from './state'

/** A party's computer players: guests whose connection is a function call. */
export class Computers {
  private readonly seated = new Map<string, { guest: Guest; player: ComputerPlayer }>()
  private count = 0

  get deadline(): number {
    let earliest = Infinity
    for (const { player } of this.seated.values()) earliest = Math.min(earliest, player.dueAt)
    return earliest
  }

  add(room: Room, language: Language): Refusal | null {
    if (runningMatch(room)) return 'gameRunning'
    let number = 1
    const name = (): string => computerName(language, number)
    while (room.members.some(({ guest }) => guest.name === name())) number++
    const guest = { ...newGuest(`c${++this.count}`), name: name(), isComputer: true, connected: true }
    const player = new ComputerPlayer(guest.id, seededRandom(room.venue.secret()), language)
    this.seated.set(guest.id, { guest, player })
    return join(room, guest)
  }

  /** Passes on what is for computers, and returns the ids that are people's. */
  deliver<Event extends keyof HostEvents>(
    ids: string[],
    event: Event,
    payload: HostEvents[Event],
    now: number,
  ): string[] {
    if (this.seated.size === 0) return ids
    for (const id of ids) {
      const player = this.seated.get(id)?.player
      if (event === 'view') player?.seeRoom((payload as HostEvents['view']).room, now)
      if (event === 'draw') player?.seeInk(payload as HostEvents['draw'])
      if (event === 'pictures') player?.seePictures(payload as HostEvents['pictures'])
    }
    return ids.filter((id) => !this.seated.has(id))
  }

  /** One message that has fallen due, if any has. */
  next(now: number): { guest: Guest; message: Message } | null {
    for (const { guest, player } of this.seated.values()) {
      const message = player.dueAt <= now && player.next(now)
      if (message) return { guest, message }
    }
    return null
  }

  forgetUnseated(): void {
    for (const [id, { guest }] of this.seated) if (!guest.member) this.seated.delete(id)
  }
}
