import * as z from 'zod'

/** A title in the list. With no authors, it is the truth or a decoy. */
const titleSchema = z.object({
  id: z.string(),
  text: z.string(),
  by: z.array(z.string()),
  pickedBy: z.array(z.string()),
  /** How many of the audience picked it. */
  audience: z.int(),
})

/** What is stored of a match beside its places and its pictures' prompts. */
export const detailSchema = z.object({
  ending: z.enum(['played', 'tooFew', 'stopped']),
  /** One for each picture, and null for one that was hidden. */
  drawings: z.array(
    z.object({ id: z.string(), artistId: z.string(), truth: titleSchema, fakes: z.array(titleSchema) }).nullable(),
  ),
})

export type Detail = z.infer<typeof detailSchema>
export type Verdict = NonNullable<Detail['drawings'][number]>
export type TitleView = Verdict['truth']
