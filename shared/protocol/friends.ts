import * as z from 'zod'
import { fileIdSchema } from '../formats/format'
import { friendSchema, MAX_FRIEND_NAME_LENGTH, MAX_PHONE_LENGTH, MAX_PHONES } from '../formats/friends'
import { GAME_IDS } from '../solo/rules'
import { tidy } from '../text'
import { exhibitPageSchema, imageBytes } from './gallery'
import { byId, bytes, isStored, nothing } from './owner-parts'
import { winsSchema } from './results'

const line = (maxLength: number): z.ZodType<string, string> => z.string().max(maxLength).transform(tidy)

/** Why a whole file is refused. */
const fileFault = z.enum([
  'tooLarge',
  'tooMany',
  'empty',
  'notUtf8',
  'badJson',
  'notContacts',
  'unclosedQuote',
  'damaged',
  'locked',
  'hugeSheet',
  'otherSheet',
])

const skipped = z.object({
  /** Which card or entry of the file, from 1. */
  place: z.int(),
  /** As much as could be read. */
  name: z.string(),
  cause: z.enum(['cutOff', 'noName', 'encoding', 'tooLong', 'rounded', 'notAFriend']),
})

const importReport = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), added: z.int(), updated: z.int(), known: z.int(), skipped: z.array(skipped) }),
  z.object({ ok: z.literal(false), cause: fileFault, detail: z.string() }),
])

const record = z.object({
  /** By party game. */
  played: z.record(z.string(), winsSchema.omit({ name: true })),
  /** Their top unassisted score in each solo game that has one under their name. */
  best: z.array(z.object({ game: z.enum(GAME_IDS), mode: z.string(), score: z.int() })),
  drawings: exhibitPageSchema,
})

export type Skipped = z.infer<typeof skipped>
export type ImportReport = z.infer<typeof importReport>
export type ImportRefusal = Extract<ImportReport, { ok: false }>
export type FriendRecord = z.infer<typeof record>

export const FRIENDS_CALLS = {
  /** In no order: that depends on the reader's language. */
  'friends.list': { input: nothing, output: z.array(friendSchema) },
  /** With no id it adds a friend. With no `photo` the old one stays, and null removes it. */
  'friends.save': {
    input: z.object({
      id: fileIdSchema.optional(),
      name: line(MAX_FRIEND_NAME_LENGTH).refine((name) => name !== ''),
      nickname: line(MAX_FRIEND_NAME_LENGTH),
      phones: z.array(line(MAX_PHONE_LENGTH)).max(MAX_PHONES),
      photo: imageBytes.nullish(),
    }),
    output: z.union([byId, z.enum(['twin', 'full', 'notAnImage'])]),
  },
  'friends.delete': { input: byId, output: isStored },
  'friends.import': { input: z.object({ bytes }), output: importReport },
  /** vCard files: one, unless that would be too large to import again. */
  'friends.export': { input: nothing, output: z.array(bytes) },
  'friends.record': { input: byId.extend({ limit: z.int().positive() }), output: record.nullable() },
  /** The last party's players who are not friends yet. */
  'friends.newcomers': { input: nothing, output: z.array(z.string()) },
  /** Adds them all or none, and either way stops offering them. */
  'friends.welcome': { input: z.object({ add: z.boolean() }), output: isStored },
}
