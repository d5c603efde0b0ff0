import type { Clock } from '../system/clock'
import { errorCode } from '../system/errors'
import type { Problems } from './problems'

const FIRST_RETRY_MS = 250
const SLOWEST_RETRY_MS = 5000

/** Tries each write until it succeeds: a disk gets cleared, and a virus scanner lets go. */
export class Writer {
  private readonly sleepers = new Set<() => void>()
  private readonly unfinished = new Set<Promise<unknown>>()
  private isClosing = false
  private noteFailure = (): void => undefined
  readonly firstFailure = new Promise<void>((resolve) => (this.noteFailure = resolve))

  constructor(
    private readonly clock: Clock,
    private readonly problems: Problems,
  ) {}

  /** True once it is on disk; false if the store closed first. */
  async write(file: string, attempt: () => Promise<void>): Promise<boolean> {
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(delayMs * 2, SLOWEST_RETRY_MS)) {
      try {
        await attempt()
        this.problems.clear({ kind: 'writeFailed', file })
        return true
      } catch (error) {
        this.problems.report({ kind: 'writeFailed', file, detail: errorCode(error) })
        this.noteFailure()
        if (this.isClosing) return false
        await this.sleep(delayMs)
      }
    }
  }

  /** Makes `close` wait for a piece of work, however many writes it takes. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    this.unfinished.add(work)
    return work.finally(() => this.unfinished.delete(work))
  }

  /** Gives every waiting write one last try. */
  async close(): Promise<void> {
    this.isClosing = true
    for (const wake of this.sleepers) wake()
    await Promise.allSettled(this.unfinished)
  }

  private sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel()
        this.sleepers.delete(wake)
        resolve()
      }
      const cancel = this.clock.after(delayMs, wake)
      this.sleepers.add(wake)
    })
  }
}
