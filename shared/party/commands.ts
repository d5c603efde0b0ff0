import * as z from 'zod'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { textSchema } from '../schemas'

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
