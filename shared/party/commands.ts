import * as z from 'zod'
import { MAX_PACKS } from '../formats/packs'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { listSchema, textSchema } from '../schemas'
import { CATEGORY_IDS, type CategoryId } from '../words/categories'

export const turnSchema = z.int().nonnegative()

/** Without `send` it is a draft, which counts if the time runs out. */
export interface Answer {
  turn: number
  text: string
  send: boolean
}

export const END_TURN_COMMAND = { schema: z.object({ turn: turnSchema }) }
export const CHOOSE_COMMAND = { schema: z.object({ turn: turnSchema, index: z.int().nonnegative() }) }

export const answerSchema = (maxLength: number): z.ZodType<Answer, Answer> =>
  z.object({ turn: turnSchema, text: textSchema(maxLength), send: z.boolean() })
export const ANSWER_COMMAND = { schema: answerSchema(MAX_ANSWER_LENGTH), isTyped: true } as const

/** `end turn` where everybody works at once. It also moves a show on, for whoever leads. */
export const DONE_COMMAND = {
  schema: z.object({ turn: turnSchema, done: z.boolean().default(true) }),
  forLeader: true,
} as const

const SHORTEST_STEP_SECONDS = 2

/** The `seconds` of a game's settings. */
export const secondsSchema = <Step extends string>(
  steps: readonly [Step, ...Step[]],
  longest: number,
): z.ZodType<Partial<Record<Step, number>>> =>
  z.partialRecord(z.enum(steps), z.int().min(SHORTEST_STEP_SECONDS).max(longest))

/** The fields of a game's settings that change its choice of words. */
export const WORD_CHOICE_FIELDS = {
  categories: listSchema(
    (value): value is CategoryId => CATEGORY_IDS.some((id) => id === value),
    CATEGORY_IDS.length,
    'category ids',
  ),
  packs: listSchema((id): id is string => typeof id === 'string' && id.length <= 64, MAX_PACKS, 'pack ids'),
}
