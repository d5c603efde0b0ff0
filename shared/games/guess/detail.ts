import * as z from 'zod'

/** What is stored of a match beside its places and its pictures' words. */
export const detailSchema = z.object({
  ending: z.enum(['played', 'tooFew', 'stopped']),
  /** One for each picture. */
  drawings: z.array(
    z.object({ drawerId: z.string(), solvedIds: z.array(z.string()), hidden: z.literal(true).optional() }),
  ),
  teams: z.array(z.object({ points: z.int(), playerIds: z.array(z.string()) })).nullable(),
})

export type Detail = z.infer<typeof detailSchema>
