import * as z from 'zod'
import { DRAW_COMMAND } from '../../drawing/schemas'
import { ANSWER_COMMAND, END_TURN_COMMAND, secondsSchema, turnSchema, WORD_CHOICE_FIELDS } from '../../party/commands'
import type { CommandOf, PayloadsOf, Wire } from '../../party/contract'
import { playerIdSchema } from '../../protocol/messages'
import { HINTS, LAPS, LONGEST_STEP_SECONDS, MAX_DAYS, PRESET_IDS, ROLES, STEPS, type SettingsChange } from './spec'

const turn = turnSchema

const COMMANDS = {
  // The handshake is the clients' business, not the players', so it goes on through a pause.
  'send next turn': { schema: z.object({ turn }), inPause: true, stream: true },
  draw: DRAW_COMMAND,
  'end turn': END_TURN_COMMAND,
  'end talk': { schema: z.object({ turn }) },
  vote: { schema: z.object({ turn, playerId: playerIdSchema.nullable() }) },
  answer: ANSWER_COMMAND,
} as const

export type Command = CommandOf<typeof COMMANDS>
export type HolyMolyPayloads = PayloadsOf<typeof COMMANDS>

export const holyMolyWire: Wire<SettingsChange> = {
  patch: z
    .object({
      preset: z.enum(PRESET_IDS),
      days: z.int().min(1).max(MAX_DAYS),
      laps: z.literal(LAPS),
      hint: z.enum(HINTS),
      ...WORD_CHOICE_FIELDS,
      kids: z.boolean(),
      role: z.enum(ROLES),
      seconds: secondsSchema(STEPS, LONGEST_STEP_SECONDS),
    })
    .partial()
    .refine(
      ({ categories, packs = [] }) => categories?.length !== 0 || packs.length > 0,
      'Choose a category or a pack',
    ),
  commands: COMMANDS,
}
