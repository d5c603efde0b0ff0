import { PassThrough } from 'node:stream'
import type { BackupFinding } from '../../shared/protocol/backup'
import type { HandlersOf } from '../../shared/protocol/owner'
import type { Clock } from '../system/clock'
import type { Store } from '../store/store'
import { sweepDir, unpackingDir } from '../store/swap'

interface BackupOptions {
  path: string
  store: Store
  clock: Clock
  isHosting: () => Promise<boolean>
  /** Closes the store, swaps the unpacked backup in, and opens it again. Other calls wait for that. */
  reopen: () => Promise<void>
}

export function backupCalls({ path, store, clock, isHosting, reopen }: BackupOptions): HandlersOf<'backup'> {
  let outgoing: AsyncIterator<Buffer, undefined> | undefined
  let incoming: { input: PassThrough; finding: Promise<BackupFinding> } | undefined

  async function discard(): Promise<null> {
    const discarded = incoming
    incoming = undefined
    discarded?.input.destroy()
    await discarded?.finding
    if (discarded) await sweepDir(unpackingDir(path))
    return null
  }

  return {
    async 'backup.read'({ isFirst }) {
      if (isFirst) {
        const { packBackup } = await import('./pack')
        await outgoing?.return?.()
        outgoing = packBackup(path, await store.snapshot(), clock.date().toISOString())[Symbol.asyncIterator]()
      }
      return (await outgoing?.next())?.value ?? null
    },
    async 'backup.check'({ bytes, isFirst, isLast }) {
      const { unpackBackup } = await import('./unpack')
      if (isFirst) await discard()
      const input = incoming?.input ?? new PassThrough()
      const { finding } = (incoming ??= { input, finding: unpackBackup(input, unpackingDir(path), clock) })
      const isTaken = new Promise<null>((resolve) => input.write(bytes, () => resolve(null)))
      if (isLast) input.end()
      return isLast ? finding : Promise.race([finding, isTaken])
    },
    async 'backup.restore'() {
      const checked = incoming
      const finding = checked?.input.writableEnded ? await checked.finding : null
      if (await isHosting()) throw new Error('End the party first.')
      if (!finding || 'fault' in finding || incoming !== checked) throw new Error('No backup has been checked.')
      // From here it is the swap's, and neither a discard nor a second restore may touch it.
      incoming = undefined
      await reopen()
      console.warn(`Restored the backup of ${finding.madeAt}`)
      return null
    },
    'backup.discard': discard,
  }
}
