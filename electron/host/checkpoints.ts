import { createHash } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import { deserialize, serialize } from 'node:v8'
import { version as appVersion } from '../../package.json'
import type { NewResult } from '../../shared/party/state'
import { VIEW_REVISION } from '../../shared/protocol/limits'
import { writeDurably } from '../store/durable'
import type { Clock } from '../system/clock'
import { errorCode } from '../system/errors'
import type { SavedHost } from './host'

export const CHECKPOINT_FILE = 'party.checkpoint'
/** It holds secret words and every guest's token. */
const OWNER_ONLY = 0o600
/** A checkpoint holds up the ink, so a large party waits longer for the next: this many times what the last one took. */
const GAP = { leastMs: 500, mostMs: 3000, timesCost: 300 }

/** All that it takes to go on with a party after a crash. */
export interface Checkpoint extends SavedHost {
  port: number
  /** The one that the owner chose for guests. */
  address: string | null
  /** Results that were on their way to the store. */
  unstored: NewResult[]
}

/** A party's state grows with its views, within one version of the app too. */
const version = `${appVersion}+${VIEW_REVISION}`

/** No other version reads it, so it needs no schema: the digest proves that it is as this one wrote it. */
const headerOf = (body: Uint8Array): string => `Oraksil ${version} ${createHash('sha256').update(body).digest('hex')}\n`

export async function readCheckpoint(path: string): Promise<Checkpoint | 'none' | 'damaged' | 'otherVersion'> {
  try {
    const bytes = await readFile(path)
    const end = bytes.indexOf('\n') + 1
    const [header, body] = [bytes.toString('latin1', 0, end), bytes.subarray(end)]
    if (header === headerOf(body)) return deserialize(body) as Checkpoint
    const [, written = version] = /^Oraksil (\S+) \w{64}\n$/.exec(header) ?? []
    return written === version ? 'damaged' : 'otherVersion'
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? 'none' : 'damaged'
  }
}

/** With the draft that a crash may have left, which holds the same secrets. */
export async function removeCheckpoint(path: string): Promise<void> {
  await Promise.all([path, `${path}.tmp`].map((each) => rm(each, { force: true, maxRetries: 5 }))).catch(console.error)
}

/** Keeps a running party on disk, never more than a few seconds behind. */
export class Checkpoints {
  private cancelTimer: (() => void) | null = null
  private gapMs = GAP.leastMs
  private writing: Promise<void> = Promise.resolve()
  /** The write that has not yet begun, which serves everyone who asks before it does. */
  private next: Promise<void> | null = null
  private isEnded = false
  private hasFailed = false

  constructor(
    private readonly path: string,
    private readonly clock: Clock,
    private readonly take: () => Checkpoint,
  ) {}

  readonly changed = (): void => {
    if (!this.isEnded) this.cancelTimer ??= this.clock.after(this.gapMs, () => void this.save())
  }

  /** Settles once all that has happened so far is on disk, or could not be put there. */
  save(): Promise<void> {
    return (this.next ??= this.writing = this.writing.then(() => this.write()))
  }

  /** The party is over, and nothing of it is kept. */
  async end(): Promise<void> {
    this.isEnded = true
    this.cancelTimer?.()
    await this.writing
    await removeCheckpoint(this.path)
  }

  private async write(): Promise<void> {
    this.cancelTimer?.()
    this.cancelTimer = this.next = null
    if (this.isEnded) return
    try {
      const startMs = this.clock.now()
      const body = serialize(this.take())
      const parts = [Buffer.from(headerOf(body)), body]
      this.gapMs = Math.min(GAP.mostMs, Math.max(GAP.leastMs, GAP.timesCost * (this.clock.now() - startMs)))
      await writeDurably(this.path, parts, OWNER_ONLY)
      this.hasFailed = false
    } catch (error) {
      // A full disk has its banner from the store, and must not stop the party.
      if (!this.hasFailed) console.error(error)
      this.hasFailed = true
      this.changed()
    }
  }
}
