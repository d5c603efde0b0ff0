import * as z from 'zod'
import { bytes, nothing } from './owner-parts'

const fault = z.enum(['notBackup', 'damaged', 'newer', 'tooLarge', 'cannotUnpack'])
const finding = z.union([z.object({ madeAt: z.string() }), z.object({ fault })])

export type BackupFault = z.infer<typeof fault>
export type BackupFinding = z.infer<typeof finding>

export const BACKUP_CALLS = {
  /** A piece of a backup, or null after the last. */
  'backup.read': { input: z.object({ isFirst: z.boolean() }), output: bytes.nullable() },
  /** Unpacks a backup beside the data, and changes nothing. Null asks for the next piece. */
  'backup.check': { input: z.object({ bytes, isFirst: z.boolean(), isLast: z.boolean() }), output: finding.nullable() },
  /** Puts the checked backup in the data's place. */
  'backup.restore': { input: nothing, output: nothing },
  'backup.discard': { input: nothing, output: nothing },
}
