import * as z from 'zod'
import { DRAW_COMMAND } from '../../drawing/schemas'
import { ANSWER_COMMAND, CHOOSE_COMMAND, DONE_COMMAND, secondsSchema, WORD_CHOICE_FIELDS } from '../../party/commands'
import type { CommandOf, PayloadsOf, Wire } from '../../party/contract'
import { LONGEST_STEP_SECONDS, MAX_ROUNDS, STEPS, type SettingsChange } from './spec'

const COMMANDS = {
  draw: DRAW_COMMAND,
  answer: { ...ANSWER_COMMAND, stream: true },
  choose: CHOOSE_COMMAND,
  'end turn': DONE_COMMAND,
} as const

export type Command = CommandOf<typeof COMMANDS>
export type BluffPayloads = PayloadsOf<typeof COMMANDS>

export const bluffWire: Wire<SettingsChange> = {
  patch: z
    .object({
      rounds: z.int().min(1).max(MAX_ROUNDS),
      ...WORD_CHOICE_FIELDS,
      seconds: secondsSchema(STEPS, LONGEST_STEP_SECONDS),
    })
    .partial(),
  commands: COMMANDS,
}
