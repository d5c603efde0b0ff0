import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { extract, type Extract } from 'tar-stream'
import { LABEL_FILE, LABEL_FORMAT, MAX_BACKED_UP_FILE_BYTES, MAX_BACKUP_BYTES } from '../../shared/formats/backup'
import type { Format } from '../../shared/formats/format'
import type { BackupFault, BackupFinding } from '../../shared/protocol/backup'
import type { Clock } from '../clock'
import { errorMessage } from '../errors'
import { decode, writeDurably } from '../store/durable'
import { EVERY_DOCUMENT, isShelved } from '../store/layout'
import { patiently, removeDir, sweepDir } from '../store/swap'

class Refused extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault)
  }
}

function refuse(fault: BackupFault): never {
  throw new Refused(fault)
}

function dataOf<Data>(content: Uint8Array, format: Format<Data>): Data {
  const reading = decode(content, format)
  return reading.state === 'good' ? reading.data : refuse(reading.state === 'newer' ? 'newer' : 'damaged')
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
      const document = EVERY_DOCUMENT.find(({ file }) => file === name)
      if (document) dataOf(content, document.format)
      if (name === LABEL_FILE) found.madeAt = dataOf(content, LABEL_FORMAT).madeAt
      else if (!document && !isShelved(name)) refuse('damaged')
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
