import * as z from 'zod'
import { COLOURS } from '../colours'
import type { Mark } from '../drawing/marks'
import { markSchema } from '../drawing/schemas'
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

/** Pages that are read, or with `isAnimated` played, one after another. */
export const stripSchema = z.object({
  /** What the first page was drawn from, if no player wrote it. */
  opening: localised.nullable(),
  isAnimated: z.boolean(),
  /** Each has a text, or the index of one of the result's pictures. */
  pages: z.array(
    z.object({
      id: z.string(),
      by: z.string(),
      text: z.string().optional(),
      picture: z.int().optional(),
      hearts: z.int(),
    }),
  ),
})

export const resultSchema = heading.extend({
  places: z.array(placeSchema),
  /** A hidden one only keeps the others' places. */
  pictures: z.array(
    captionSchema.extend({
      titles: z.array(z.string()),
      hidden: z.literal(true).optional(),
      /** The ids of those who drew on it. Earlier results have none. */
      by: z.array(z.string()).optional(),
    }),
  ),
  strips: z.array(stripSchema).optional(),
  /** A Cup's. */
  rounds: z.array(playedRoundSchema).optional(),
  /** The game's own, which nothing else reads. It holds no names, so that a guest can be renamed. */
  detail: z.unknown(),
})

/** A picture, or a strip, whose pictures' ids are its `parts`. */
export const listedSchema = captionSchema.extend({
  parts: z.array(fileIdSchema).optional(),
  /** Their names, unless everyone in the match drew on it. */
  artists: z.array(z.string()).optional(),
})

/** Only what lists and tallies need, since every save rewrites all the rows. */
const rowSchema = heading.extend({
  /** Of the people who played. */
  names: z.array(z.string()),
  ownerName: z.string().optional(),
  winners: z.array(placeSchema.pick({ name: true, role: true })),
  pictures: z.array(listedSchema),
})

export type Place = z.infer<typeof placeSchema>
export type PlayedRound = z.infer<typeof playedRoundSchema>
export type StoredResult = z.infer<typeof resultSchema>
export type ResultRow = Readonly<z.infer<typeof rowSchema>>

export type Strip = z.infer<typeof stripSchema>

export const stripId = (resultId: string, index: number): string => `${resultId}-s${index + 1}`

/** The ids of all the picture files that a row names. */
export const pictureIdsOf = ({ pictures }: ResultRow): string[] => pictures.flatMap(({ id, parts }) => parts ?? id)

function listedIn({ id, pictures, strips, places }: StoredResult): ResultRow['pictures'] {
  function credit(drawn: StoredResult['pictures']): { artists?: string[] } {
    const artists = places.filter((place) => drawn.some(({ by }) => by?.includes(place.id) ?? true))
    return artists.length < places.length ? { artists: artists.map(({ name }) => name) } : {}
  }
  if (!strips)
    return pictures.flatMap((each) => (each.hidden ? [] : { id: each.id, caption: each.caption, ...credit([each]) }))
  return strips.flatMap(({ pages }, index) => {
    const parts = pages.flatMap(({ picture = -1 }) => pictures[picture] ?? [])
    const partIds = parts.map((part) => part.id)
    return parts[0] ? { id: stripId(id, index), caption: parts[0].caption, parts: partIds, ...credit(parts) } : []
  })
}

export function rowOf(result: StoredResult): ResultRow {
  const { id, partyId, game, finishedAt, places } = result
  const people = places.filter(({ computer }) => !computer)
  const isWon = places.some(({ points, left }) => points > 0 || left)
  return {
    ...{ id, partyId, game, finishedAt },
    names: people.map(({ name }) => name),
    ownerName: people.find(({ owner }) => owner)?.name,
    winners: people
      .filter(({ place, left }) => isWon && place === 1 && !left)
      .map(({ name, role }) => ({ name, role })),
    pictures: listedIn(result),
  }
}

/** Oldest first. */
export const RESULT_ROWS_FORMAT: Format<ResultRow[]> = { version: 1, schema: z.array(rowSchema), isVerbatim: true }
export const RESULT_FORMAT: Format<StoredResult> = { version: 1, schema: resultSchema }
/** Version 1 had only the pen, which is a mark with no style. */
export const PICTURE_FORMAT: Format<Mark[]> = { version: 2, schema: z.array(markSchema) }
