import type { Socket } from 'socket.io'
import type { HostEvents } from '../../shared/protocol/events'
import type { Clock } from '../system/clock'

/** A disk that is full or hung has a banner of its own, and must not freeze the party. */
const LONGEST_HOLD_MS = 5000

interface Hold {
  roomCode: string
  done: Promise<void>
}

/** Keeps back all that is for a room's guests while its result is being written, so that what they see is on disk. */
export class Outbox {
  readonly holds = new Set<Hold>()
  /** By guest id, in order. A guest who leaves a held room still gets these first. */
  private readonly queues = new Map<string, { roomCode: string; tasks: (() => void)[] }>()

  constructor(
    private readonly clock: Clock,
    private readonly roomOf: (guestId: string) => string | undefined,
  ) {}

  hold(roomCode: string, writing: Promise<unknown>): void {
    const written = new Promise<void>((resolve) => {
      const cancel = this.clock.after(LONGEST_HOLD_MS, resolve)
      void writing.catch(console.error).then(cancel).then(resolve)
    })
    const hold: Hold = { roomCode, done: written.then(() => this.release(hold)) }
    this.holds.add(hold)
  }

  /** Queues a frame for those who must wait, and gives the others. It is copied, since the party goes on changing. */
  keepBack(
    guestIds: string[],
    event: string,
    payload: unknown,
    socketOf: (id: string) => Socket | undefined,
  ): string[] {
    const waiting = guestIds.filter((id) => this.mustWait(id))
    const [copy, since] = [waiting.length > 0 && structuredClone(payload), this.clock.now()]
    for (const id of waiting) {
      const socket = socketOf(id)
      this.post(id, () => socket?.emit(event, event === 'view' ? this.aged(copy as HostEvents['view'], since) : copy))
    }
    return guestIds.filter((id) => !waiting.includes(id))
  }

  /** Runs `task` now, or after all else that waits for this guest. */
  post(guestId: string, task: () => void): void {
    if (!this.mustWait(guestId)) return task()
    const { roomCode = this.roomOf(guestId) ?? '', tasks = [] } = this.queues.get(guestId) ?? {}
    tasks.push(task)
    this.queues.set(guestId, { roomCode, tasks })
  }

  async emptied(): Promise<void> {
    await Promise.all([...this.holds].map(({ done }) => done))
  }

  private aged(view: HostEvents['view'], since: number): HostEvents['view'] {
    const remainingMs = view.remainingMs && Math.max(0, Math.round(view.remainingMs - this.clock.now() + since))
    return { ...view, remainingMs }
  }

  private mustWait(guestId: string): boolean {
    return this.queues.has(guestId) || this.isHeld(this.roomOf(guestId))
  }

  private isHeld(roomCode: string | undefined): boolean {
    return [...this.holds].some((hold) => hold.roomCode === roomCode)
  }

  private release(hold: Hold): void {
    this.holds.delete(hold)
    for (const [id, { roomCode, tasks }] of this.queues) {
      if (this.isHeld(roomCode) || this.isHeld(this.roomOf(id))) continue
      this.queues.delete(id)
      for (const task of tasks) task()
    }
  }
}
