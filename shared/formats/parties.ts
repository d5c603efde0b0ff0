import * as z from 'zod'
import type { Format } from './format'

/** Its id is the `partyId` of its results, which naming it leaves as they are. */
const namedParty = z.object({ id: z.string(), name: z.string() })

export type NamedParty = z.infer<typeof namedParty>

/** In the order in which they were named. */
export const PARTIES_FORMAT: Format<NamedParty[]> = { version: 1, schema: z.array(namedParty) }
