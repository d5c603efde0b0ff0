import { BACKUP_PIECE_BYTES, MAX_BACKUP_BYTES } from '../../shared/formats/backup'
import type { BackupFinding } from '../../shared/protocol/backup'
import { bytesOf, callOwner } from './owner'

type OnBytes = (doneBytes: number) => void

/** The browser keeps a large blob on disk. */
export async function makeBackup(onBytes: OnBytes): Promise<Blob> {
  const pieces: Blob[] = []
  for (let doneBytes = 0; ;) {
    const piece = await callOwner('backup.read', { isFirst: pieces.length === 0 })
    if (!piece) return new Blob(pieces)
    pieces.push(new Blob([piece as BlobPart]))
    onBytes((doneBytes += piece.byteLength))
  }
}

export async function checkBackup(file: Blob, onBytes: OnBytes): Promise<BackupFinding> {
  if (file.size > MAX_BACKUP_BYTES) return { fault: 'tooLarge' }
  for (let start = 0; ; start += BACKUP_PIECE_BYTES) {
    const end = start + BACKUP_PIECE_BYTES
    const bytes = await bytesOf(file.slice(start, end))
    const finding = await callOwner('backup.check', { bytes, isFirst: start === 0, isLast: end >= file.size })
    if (finding) return finding
    onBytes(end)
  }
}
