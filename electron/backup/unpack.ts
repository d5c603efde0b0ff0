import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { extract, type Extract } from 'tar-stream'
import { LABEL_FILE, LABEL_FORMAT, MAX_BACKED_UP_FILE_BYTES, MAX_BACKUP_BYTES } from '../../shared/formats/backup'
import type { BackupFault, BackupFinding } from '../../shared/protocol/backup'
import { decode, writeDurably, type Reading } from '../store/durable'
import { EVERY_DOCUMENT, isFileById, type DocumentKind } from '../store/layout'
import { OLD_RESULTS } from '../store/migrations'
import { salvage } from '../store/salvage'
import { patiently, removeDir, sweepDir } from '../store/swap'
import type { Clock } from '../system/clock'
import { errorMessage } from '../system/errors'

class Refused extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault)
  }
}

function refuse(fault: BackupFault): never {
  throw new Refused(fault)
}

const refuseAs = ({ state }: Reading<unknown>): never => refuse(state === 'newer' ? 'newer' : 'damaged')

/** A few bad rows do not cost the whole backup: they are set aside when the store opens. */
function checkDocument(content: Uint8Array, { format, defaults }: DocumentKind<unknown>): void {
  const reading = decode(content, format)
  if (!salvage(reading, format, defaults)) refuseAs(reading)
}

function madeAtOf(label: Uint8Array): string {
  const reading = decode(label, LABEL_FORMAT)
  return reading.state === 'good' ? reading.data.madeAt : refuseAs(reading)
}

/** Fills `dir` from a backup, or leaves no trace of it. Gzip's checksum covers the files that are not parsed. */
export async function unpackBackup(input: Readable, dir: string, clock: Clock): Promise<BackupFinding> {
  const found: { madeAt?: string } = {}

  async function take(tar: Extract): Promise<void> {
    let totalBytes = 0
    for await (const entry of tar) {
      const { name, size } = entry.header
      if (found.madeAt === undefined && name !== LABEL_FILE) refuse('notBackup')
      totalBytes += size
      if (size > MAX_BACKED_UP_FILE_BYTES || totalBytes > MAX_BACKUP_BYTES) refuse('tooLarge')
      const content = await buffer(entry)
      const document = [...EVERY_DOCUMENT, ...OLD_RESULTS].find(({ file }) => file === name)
      if (document) checkDocument(content, document)
      if (name === LABEL_FILE) found.madeAt = madeAtOf(content)
      else if (!document && !isFileById(name)) refuse('damaged')
      else await patiently(clock, () => writeDurably(join(dir, name), content)).catch(() => refuse('cannotUnpack'))
    }
  }

  try {
    await removeDir(dir, clock)
  } catch {
    return { fault: 'cannotUnpack' }
  }
  const tar = extract()
  const steps = await Promise.allSettled([take(tar), pipeline(input, createGunzip(), tar as unknown as Writable)])
  const failure = steps.find((step) => step.status === 'rejected')
  if (!failure && found.madeAt !== undefined) return { madeAt: found.madeAt }
  await sweepDir(dir)
  console.warn(`Refused a backup: ${errorMessage(failure?.reason)}`)
  if (failure?.reason instanceof Refused) return { fault: failure.reason.fault }
  return { fault: found.madeAt === undefined ? 'notBackup' : 'damaged' }
}
