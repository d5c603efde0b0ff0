import * as z from 'zod'
import { COLOURS } from '../colours'
import { CANVAS_SIZE } from '../drawing/marks'
import { STYLE_FIELDS } from '../drawing/schemas'
import { LANGUAGES } from '../language'
import { listSchema, textSchema, tooLong, UNITS_PER_GRAPHEME } from '../schemas'
import { STRENGTHS } from '../solo/rules'
import { hasStackedMarks } from '../text'
import { CHARACTERS, STICKERS } from './face'
import { CUP_ROUNDS, GROUP_SIZES, MAX_CHAT_LENGTH, MAX_CLASS_ROOMS, MAX_FACE, MAX_NAME_LENGTH } from './limits'
import type { Refused } from './refusal'

const filledText = (maxLength: number): z.ZodType<string, string> =>
  textSchema(maxLength).refine((line) => line !== '', 'Must not be blank')

/** Other text has its excess accents trimmed, but a name would then be one that its owner did not give. */
export const nameSchema = z
  .string()
  .max(MAX_NAME_LENGTH * UNITS_PER_GRAPHEME)
  .refine(
    (name) => name.length > MAX_NAME_LENGTH * UNITS_PER_GRAPHEME || !hasStackedMarks(name),
    tooLong('Too many accents on one letter'),
  )
  .pipe(filledText(MAX_NAME_LENGTH))

const empty = z.object({})
const roomCode = z.string().max(32).trim()
const count = z.int().nonnegative()
/** The owner may name any room. */
const inRoom = z.object({ code: roomCode.optional() })
export const workIdSchema = z.string().max(64)
const strength = z.enum(STRENGTHS)
export const playerIdSchema = z.string().max(64)

const isCoordinate = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= CANVAS_SIZE

const lineSchema = z.object({
  points: listSchema(isCoordinate, 2 * MAX_FACE.points, `integers from 0 to ${CANVAS_SIZE}`).refine(
    (all) => all.length > 0 && all.length % 2 === 0,
    'Must be x, y pairs',
  ),
  colour: STYLE_FIELDS.colour,
  width: STYLE_FIELDS.width,
})

const faceSchema = z.object({
  character: z.enum(CHARACTERS),
  lines: listSchema((line): line is z.input<typeof lineSchema> => typeof line === 'object', MAX_FACE.lines, 'lines')
    .pipe(z.array(lineSchema))
    .refine(
      (lines) => lines.reduce((sum, { points }) => sum + points.length / 2, 0) <= MAX_FACE.points,
      tooLong(`At most ${MAX_FACE.points} points`),
    )
    .default([]),
})

/** A round's other fields are its game's to check. */
const cupRounds = listSchema((round): round is object => typeof round === 'object', CUP_ROUNDS.max, 'rounds').pipe(
  z.array(z.looseObject({ game: z.string() })).min(CUP_ROUNDS.min),
)
const roomSettings = z.object({ private: z.boolean(), strict: z.boolean(), play: z.string(), cup: cupRounds }).partial()
const classOrders = [
  z.object({ action: z.literal('arrange'), rooms: z.int().min(0).max(MAX_CLASS_ROOMS) }),
  z.object({ action: z.literal('group'), size: z.int().min(GROUP_SIZES.min).max(GROUP_SIZES.max) }),
  z.object({ action: z.literal('move'), guestId: playerIdSchema, code: roomCode }),
  z.object({ action: z.literal('message'), text: filledText(MAX_CHAT_LENGTH).nullable() }),
  z.object({ action: z.literal('debrief'), open: z.boolean() }),
  z.object({ action: z.enum(['start', 'pause', 'resume', 'stop']) }),
] as const
const classSettings = roomSettings.pick({ play: true }).extend({ action: z.literal('settings') })

/** The party's own events. Each game adds its commands, and its key to both kinds of settings. Unknown fields are dropped. */
const MESSAGES = {
  name: z.object({ name: nameSchema }),
  tv: empty,
  language: z.object({ language: z.enum(LANGUAGES) }),
  resync: empty,
  'dismiss notice': empty,
  'claim seat': z.object({ name: nameSchema }),

  house: z
    .object({
      locked: z.boolean(),
      chat: z.boolean(),
      reactions: z.boolean(),
      roomMaking: z.boolean(),
      filter: z.boolean(),
    })
    .partial(),
  manage: z.discriminatedUnion('action', [
    z.object({ guestId: playerIdSchema, action: z.literal('rename'), name: nameSchema }),
    z.object({
      guestId: playerIdSchema,
      action: z.enum(['mute', 'unmute', 'remove', 'readmit', 'give seat', 'refuse seat']),
    }),
  ]),
  class: z.discriminatedUnion('action', [...classOrders, classSettings]),
  look: empty,
  review: z.object({ code: roomCode, workId: workIdSchema.optional() }),
  approve: z.object({ code: roomCode }),
  hide: inRoom.extend({ workId: workIdSchema }),
  'hide line': z.object({ id: count }),
  'private view': z.object({ code: roomCode.optional(), held: z.boolean().optional(), offset: count.default(0) }),
  debrief: z.object({ code: roomCode.optional(), index: count.default(0) }),
  lead: inRoom.extend({ playerId: playerIdSchema.nullable() }),
  referee: z.discriminatedUnion('call', [
    inRoom.extend({ call: z.enum(['skip', 'add time']), turn: count }),
    inRoom.extend({ call: z.literal('new word'), turn: count, playerId: playerIdSchema.optional() }),
    inRoom.extend({ call: z.literal('count guess'), guessId: workIdSchema }),
  ]),
  table: empty,

  'create room': z.object({ private: z.boolean().default(false) }),
  'join room': z.object({ code: roomCode }),
  'join random': empty,
  'leave room': empty,

  chat: z.object({ text: filledText(MAX_CHAT_LENGTH) }),
  colour: z.object({ colour: z.enum(COLOURS) }),
  face: faceSchema,
  react: z.object({ sticker: z.enum(STICKERS) }),
  ready: z.object({ ready: z.boolean() }),
  'sit out': z.object({ out: z.boolean(), playerId: playerIdSchema.optional() }),
  wish: z.object({ play: z.string().max(64).nullable() }),
  lobby: empty,
  picture: z.object({ index: count }),
  study: z.object({ offset: count.default(0) }),
  evening: z.object({ pictureId: z.string().max(64).optional() }),
  settings: roomSettings,
  start: z.object({ howTo: z.boolean().optional(), anyway: z.boolean().optional() }),
  pause: z.object({ paused: z.boolean() }),
  stop: empty,
  remove: z.object({ playerId: playerIdSchema }),
  'add computer': z.object({ language: z.enum(LANGUAGES).default('en'), strength: strength.default('normal') }),
  strength: z.object({ playerId: playerIdSchema, strength }),
}

export type PartyEvent = keyof typeof MESSAGES
type Own = { [Event in PartyEvent]: z.input<(typeof MESSAGES)[Event]> }
export type Payloads = Own & Record<'settings' | 'class', Record<string, unknown>>

/** A parsed message; name some events to narrow it to those. */
export type Message<Event extends PartyEvent = PartyEvent> = {
  [Each in Event]: { event: Each; data: z.output<(typeof MESSAGES)[Each]> }
}[Event]

/** How a screen sends a message. True if the host accepted it; a refusal is shown to the player unless `quiet`. */
export type Send<Events = Payloads> = <Event extends keyof Events & string>(
  event: Event,
  payload: Events[Event],
  options?: { quiet?: boolean; onRefused?: (refusal: string) => void },
) => Promise<boolean>

/**
 * Everything a client may send, by event name: the party's own events, with each game's settings and commands.
 * A running game's own schema comes first; between games, a command that several have is the first game's.
 */
export function messageSchemas(
  games: readonly { id: string; patch: z.ZodType; commands: Record<string, { schema: z.ZodType }> }[],
): Map<string, z.ZodType> {
  const patches = Object.fromEntries(games.map(({ id, patch }) => [id, patch.optional()]))
  const commands = games.flatMap((game) => Object.entries(game.commands)).reverse()
  return new Map<string, z.ZodType>([
    ...commands.map(([event, { schema }]) => [event, schema] as const),
    ...Object.entries(MESSAGES),
    ['settings', roomSettings.extend(patches)],
    ['class', z.discriminatedUnion('action', [...classOrders, classSettings.extend(patches)])],
  ])
}

export const isPartyEvent = (event: string): event is PartyEvent => Object.hasOwn(MESSAGES, event)

/** The first fault of a payload, as its sender is told. */
export function refusalFor({ issues: [issue] }: z.ZodError): Refused {
  const isTooLong =
    issue?.code === 'custom' ? issue.params?.tooLong === true : issue?.code === 'too_big' && issue.origin === 'string'
  const detail = [...(issue?.path ?? []), issue?.message].join(': ').slice(0, 200)
  return { ok: false, refusal: isTooLong ? 'tooLong' : 'malformed', detail }
}
