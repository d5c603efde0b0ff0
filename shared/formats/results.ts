import * as z from 'zod'
import { COLOURS } from '../colours'
import { markSchema, type Mark } from '../drawing/marks'
import { fileIdSchema, type Format } from './format'

const localised = z.object({ ko: z.string(), en: z.string() })

export const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  colour: z.enum(COLOURS),
  computer: z.literal(true).optional(),
  owner: z.literal(true).optional(),
  left: z.boolean(),
  points: z.int(),
  place: z.int().positive(),
  /** In a game whose wins are counted by role. */
  role: z.string().optional(),
})

/** One match of a Cup. Its players' points are that game's own. */
export const playedRoundSchema = z.object({
  game: z.string(),
  mode: z.string().nullable(),
  players: z.array(placeSchema),
  /** Why it was not played to its end, in the game's own word. */
  cutShort: z.string().optional(),
})

/** `game` is a party game's id, or `cup`. */
const heading = z.object({ id: fileIdSchema, partyId: z.string(), game: z.string(), finishedAt: z.iso.datetime() })
export const captionSchema = z.object({ id: fileIdSchema, caption: localised })

export const resultSchema = heading.extend({
  places: z.array(placeSchema),
  pictures: z.array(captionSchema.extend({ titles: z.array(z.string()) })),
  /** A Cup's. */
  rounds: z.array(playedRoundSchema).optional(),
  /** The game's own, which nothing else reads. It holds no names, so that a guest can be renamed. */
  detail: z.unknown(),
})

/** Only what lists and tallies need, since every save rewrites all the rows. */
const rowSchema = heading.extend({
  /** Of the people who played. */
  names: z.array(z.string()),
  ownerName: z.string().optional(),
  winners: z.array(placeSchema.pick({ name: true, role: true })),
  pictures: z.array(captionSchema),
})

export type Place = z.infer<typeof placeSchema>
export type PlayedRound = z.infer<typeof playedRoundSchema>
export type StoredResult = z.infer<typeof resultSchema>
export type ResultRow = z.infer<typeof rowSchema>

export function rowOf({ id, partyId, game, finishedAt, places, pictures }: StoredResult): ResultRow {
  const people = places.filter(({ computer }) => !computer)
  const isWon = places.some(({ points, left }) => points > 0 || left)
  return {
    ...{ id, partyId, game, finishedAt },
    names: people.map(({ name }) => name),
    ownerName: people.find(({ owner }) => owner)?.name,
    winners: people
      .filter(({ place, left }) => isWon && place === 1 && !left)
      .map(({ name, role }) => ({ name, role })),
    pictures: pictures.map((picture) => ({ id: picture.id, caption: picture.caption })),
  }
}

/** Oldest first. */
export const RESULT_ROWS_FORMAT: Format<ResultRow[]> = { version: 1, schema: z.array(rowSchema) }
export const RESULT_FORMAT: Format<StoredResult> = { version: 1, schema: resultSchema }
/** Version 1 had only the pen, which is a mark with no style. */
export const PICTURE_FORMAT: Format<Mark[]> = { version: 2, schema: z.array(markSchema) }
