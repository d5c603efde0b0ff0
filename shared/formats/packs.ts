import * as z from 'zod'
import { fileIdSchema, type Format } from './format'

export const MAX_PACKS = 100
export const MAX_PACK_WORDS = 10_000
export const MAX_PACK_FILE_BYTES = 5_000_000
export const MAX_PACK_NAME_LENGTH = 40
export const MAX_ALIASES = 20

export const ownWordSchema = z.object({
  /** A word of one language is the same in both. */
  ko: z.string(),
  en: z.string(),
  /** Empty for the pack's name. */
  category: z.string(),
  aliases: z.array(z.string()),
  /** A definition from the list that it came in. It is never a hint. */
  meaning: z.string().optional(),
})

export const packSchema = z.object({ id: fileIdSchema, name: z.string(), words: z.array(ownWordSchema) })

export type OwnWord = z.infer<typeof ownWordSchema>
export type Pack = z.infer<typeof packSchema>

export const PACKS_FORMAT: Format<Pack[]> = { version: 1, schema: z.array(packSchema), innerRows: 'words' }
