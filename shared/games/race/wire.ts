import * as z from 'zod'
import { isTimedAction } from '../../formats/run'
import type { Wire } from '../../party/contract'
import { listSchema } from '../../schemas'
import { GAME_IDS } from '../../solo/rules'
import { MAX_BATCH_ACTIONS } from './batch'
import { RACE_SECONDS, type RaceSettings } from './spec'

const count = z.int().nonnegative()
const batchSchema = z.object({
  raceId: z.string().max(64),
  index: count,
  actions: listSchema(isTimedAction, MAX_BATCH_ACTIONS, '[tick, action] pairs'),
  throughTick: count,
})

export const raceWire: Wire<Partial<RaceSettings>> = {
  patch: z
    .object({
      game: z.enum(GAME_IDS),
      mode: z.string().max(64),
      seconds: z.int().min(RACE_SECONDS.min).max(RACE_SECONDS.max),
    })
    .partial(),
  commands: { race: { schema: batchSchema, stream: true, inPause: true } },
}
