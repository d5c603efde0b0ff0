import * as z from 'zod'
import { DRAW_COMMAND } from '../../drawing/schemas'
import { CHOOSE_COMMAND, secondsSchema, WORD_CHOICE_FIELDS } from '../../party/commands'
import type { CommandOf, PayloadsOf, Wire } from '../../party/contract'
import { LONGEST_STEP_SECONDS, MAX_HINTS, MAX_ROUNDS, STEPS, type SettingsChange } from './spec'

const COMMANDS = { choose: CHOOSE_COMMAND, draw: DRAW_COMMAND } as const

export type Command = CommandOf<typeof COMMANDS>
export type GuessPayloads = PayloadsOf<typeof COMMANDS>

export const guessWire: Wire<SettingsChange> = {
  patch: z
    .object({
      rounds: z.int().min(1).max(MAX_ROUNDS),
      hints: z.int().min(0).max(MAX_HINTS),
      teams: z.boolean(),
      kids: z.boolean(),
      ...WORD_CHOICE_FIELDS,
      seconds: secondsSchema(STEPS, LONGEST_STEP_SECONDS),
    })
    .partial(),
  commands: COMMANDS,
}
