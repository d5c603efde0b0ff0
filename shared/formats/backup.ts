import * as z from 'zod'
import type { Format } from './format'

export const BACKUP_EXTENSION = '.oraksil'
export const MAX_BACKUP_BYTES = 32e9
export const MAX_BACKED_UP_FILE_BYTES = 256e6
/** A backup can be larger than memory, so calls carry it in pieces. */
export const BACKUP_PIECE_BYTES = 4e6

/** A backup is a gzipped tar of the data folder's files, and this is its first. From version 2 it holds `results/`. */
export const LABEL_FILE = 'backup.json'
export const LABEL_FORMAT: Format<{ madeAt: string }> = { version: 2, schema: z.object({ madeAt: z.iso.datetime() }) }
