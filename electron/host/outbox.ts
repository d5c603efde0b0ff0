import type { Clock } from '../clock'

/** A disk that is full or hung has a banner of its own, and must not freeze the party. */
const LONGEST_HOLD_MS = 5000

interface Hold {
  roomCode: string
  done: Promise<void>
}

/** Keeps back all that is for a room's guests while its result is being written, so that what they see is on disk. */
export class Outbox {
  private readonly holds = new Set<Hold>()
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

  /** Which of these guests must wait. Nearly always none, which costs nothing to find out. */
  waiting(guestIds: readonly string[]): string[] {
    return this.holds.size === 0 ? [] : guestIds.filter((id) => this.queues.has(id) || this.isHeld(this.roomOf(id)))
  }

  /** Runs `task` now, or after all else that waits for this guest. */
  post(guestId: string, task: () => void): void {
    if (this.waiting([guestId]).length === 0) return task()
    const { roomCode = this.roomOf(guestId) ?? '', tasks = [] } = this.queues.get(guestId) ?? {}
    tasks.push(task)
    this.queues.set(guestId, { roomCode, tasks })
  }

  async emptied(): Promise<void> {
    await Promise.all([...this.holds].map(({ done }) => done))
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
