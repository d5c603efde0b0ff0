import * as z from 'zod'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { textSchema } from '../schemas'

export const turnSchema = z.int().nonnegative()

// Games that share an event's name share its schema.
export const END_TURN_COMMAND = { schema: z.object({ turn: turnSchema }) }
export const CHOOSE_COMMAND = { schema: z.object({ turn: turnSchema, index: z.int().nonnegative() }) }
export const ANSWER_COMMAND = {
  schema: z.object({ turn: turnSchema, text: textSchema(MAX_ANSWER_LENGTH), send: z.boolean() }),
}

const SHORTEST_STEP_SECONDS = 2

/** The `seconds` of a game's settings. */
export const secondsSchema = <Step extends string>(
  steps: readonly [Step, ...Step[]],
  longest: number,
): z.ZodType<Partial<Record<Step, number>>> =>
  z.partialRecord(z.enum(steps), z.int().min(SHORTEST_STEP_SECONDS).max(longest))
