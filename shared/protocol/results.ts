import * as z from 'zod'
import { PICTURE_FORMAT, placeSchema, resultSchema, stripSchema } from '../formats/results'
import { textSchema } from '../schemas'
import { MAX_PARTY_NAME_LENGTH } from './limits'
import { atParty, byId, isStored, nothing, page } from './owner-parts'

/** One person's record at one party game. */
export const winsSchema = z.object({
  name: z.string(),
  games: z.int(),
  wins: z.int(),
  /** The same wins, in a game that has roles. */
  byRole: z.record(z.string(), z.int()),
})

const artists = z.array(placeSchema.pick({ id: true, name: true, colour: true }))
const picture = z.object({ strokes: PICTURE_FORMAT.schema, artists, titles: z.array(z.string()) })
/** `pictureIds` are by the index that its pages give. */
const strip = z.object({ strip: stripSchema, artists, pictureIds: z.array(z.string()) })

export type Wins = z.infer<typeof winsSchema>

const game = z.string().max(64)

export const RESULTS_CALLS = {
  /** One party game's, or the Cups, newest first. */
  'results.list': {
    input: page.extend({ game, party: atParty }),
    output: z.object({ total: z.int(), results: z.array(resultSchema) }),
  },
  /** By game, when it was last played. */
  'results.latest': { input: nothing, output: z.record(z.string(), z.string()) },
  /** The latest parties that have a result, newest first. */
  'parties.list': {
    input: z.object({ limit: z.int().positive() }),
    output: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        finishedAt: z.string(),
        games: z.array(z.string()),
        names: z.array(z.string()),
      }),
    ),
  },
  /** Each once, latest first. */
  'parties.names': { input: nothing, output: z.array(z.string()) },
  /** An empty name takes the party's away. */
  'parties.name': {
    input: z.object({ id: z.string().max(64), name: textSchema(MAX_PARTY_NAME_LENGTH) }),
    output: isStored,
  },
  /** A party's results, oldest first. Pictures that have been deleted count as hidden. */
  'parties.get': { input: z.object({ id: z.string().max(64) }), output: z.array(resultSchema) },
  'pictures.get': { input: byId, output: picture.nullable() },
  'strips.get': { input: byId, output: strip.nullable() },
  /** Everyone who has played, most wins first. */
  'wins.list': {
    input: page.extend({ game, party: atParty }),
    output: z.object({ total: z.int(), people: z.array(winsSchema.extend({ place: z.int().positive() })) }),
  },
  'wins.delete': { input: z.object({ game, name: z.string().max(256) }), output: isStored },
}
