import * as z from 'zod'
import { DRAW_COMMAND } from '../../drawing/schemas'
import {
  answerSchema,
  DONE_COMMAND,
  END_TURN_COMMAND,
  secondsSchema,
  turnSchema,
  WORD_CHOICE_FIELDS,
} from '../../party/commands'
import type { CommandOf, PayloadsOf, Wire } from '../../party/contract'
import { workIdSchema } from '../../protocol/messages'
import { CHAIN_STEPS, LONGEST_STEP_SECONDS, MAX_SENTENCE_LENGTH, PRESETS, STEPS, type SettingsChange } from './spec'

const COMMANDS = {
  draw: DRAW_COMMAND,
  answer: { schema: answerSchema(MAX_SENTENCE_LENGTH), stream: true, isTyped: true },
  'end turn': DONE_COMMAND,
  'skip chain': { ...END_TURN_COMMAND, forLeader: true },
  heart: { schema: z.object({ turn: turnSchema, pageId: workIdSchema, on: z.boolean().default(true) }), inPause: true },
} as const

export type Command = CommandOf<typeof COMMANDS>
export type RelayPayloads = PayloadsOf<typeof COMMANDS>

export const relayWire: Wire<SettingsChange> = {
  patch: z
    .object({
      preset: z.enum(PRESETS),
      steps: z.union([z.literal('auto'), z.int().min(CHAIN_STEPS.least).max(CHAIN_STEPS.most)]),
      autoTurn: z.boolean(),
      ...WORD_CHOICE_FIELDS,
      seconds: secondsSchema(STEPS, LONGEST_STEP_SECONDS),
    })
    .partial(),
  commands: COMMANDS,
}
