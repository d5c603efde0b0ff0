import * as z from 'zod'
import { runSchema } from '../formats/saves'
import { GAME_IDS } from './rules'

const faultSchema = z.object({
  cause: z.enum(['tooLarge', 'tooLong', 'damaged', 'unknownGame', 'newer', 'illegal', 'pastTheEnd', 'missing']),
  /** The field, name or action at fault. */
  detail: z.string(),
})

export const verifiedSchema = z.object({
  ok: z.literal(true),
  run: runSchema.extend({ game: z.enum(GAME_IDS) }),
  summary: z.object({
    over: z.boolean(),
    won: z.boolean(),
    assisted: z.boolean(),
    score: z.int(),
    stars: z.int().optional(),
  }),
})

/** What came of checking a run: what it scored when played again, or why it cannot be played. */
export const verdictSchema = z.discriminatedUnion('ok', [verifiedSchema, faultSchema.extend({ ok: z.literal(false) })])

export type Fault = z.infer<typeof faultSchema>
export type Verdict = z.infer<typeof verdictSchema>
export type Verified = Extract<Verdict, { ok: true }>

export function refuse(cause: Fault['cause'], detail = ''): Verdict {
  return { ok: false, cause, detail }
}
