import * as z from 'zod'
import { CUP_ROUNDS } from '../cup/rounds'
import { MAX_PACKS } from '../formats/packs'
import { isTimedAction } from '../formats/run'
import { CATEGORY_IDS, type CategoryId } from '../games/holymoly/categories'
import { CANVAS_SIZE, MAX_BATCH_POINTS } from '../games/holymoly/ink'
import { HINTS, LAPS, MAX_DAYS, PRESET_IDS, ROLES, SECONDS_RANGE, STEPS } from '../games/holymoly/settings'
import { LANGUAGES } from '../language'
import { COLOURS } from '../party/colours'
import { PLAYS } from '../party/settings'
import { MAX_BATCH_ACTIONS } from '../race/batch'
import { RACE_SECONDS } from '../race/settings'
import { GAME_IDS } from '../solo/rules'
import { countGraphemes, hasStackedMarks, tidy } from '../text'
import { MAX_ANSWER_LENGTH, MAX_CHAT_LENGTH, MAX_CLASS_ROOMS, MAX_NAME_LENGTH } from './limits'
import type { Refused } from './refusal'

/** Room for the longest emoji, yet a bound on the work and on stacked accents. */
const UNITS_PER_GRAPHEME = 16

function tooLong(error: string): { error: string; params: { tooLong: true } } {
  return { error, params: { tooLong: true } }
}

function text(maxLength: number): z.ZodType<string, string> {
  return z
    .string()
    .max(maxLength * UNITS_PER_GRAPHEME)
    .transform(tidy)
    .refine((line) => countGraphemes(line) <= maxLength, tooLong(`At most ${maxLength} characters`))
}

function filledText(maxLength: number): z.ZodType<string, string> {
  return text(maxLength).refine((line) => line !== '', 'Must not be blank')
}

/** Other text has its excess accents trimmed, but a name would then be one that its owner did not give. */
export const nameSchema = z
  .string()
  .refine(
    (name) => name.length > MAX_NAME_LENGTH * UNITS_PER_GRAPHEME || !hasStackedMarks(name),
    tooLong('Too many accents on one letter'),
  )
  .pipe(filledText(MAX_NAME_LENGTH))

/** One plain pass, length first: ink is most of the host's work, and a huge list should cost nothing. */
function list<Item>(
  isItem: (value: unknown) => value is Item,
  maxLength: number,
  expected: string,
): z.ZodType<Item[], Item[]> {
  return z
    .custom<Item[]>(Array.isArray, `Expected a list of ${expected}`)
    .refine((items) => items.length <= maxLength, { ...tooLong(`At most ${maxLength} items`), abort: true })
    .refine((items) => items.every(isItem), `Expected a list of ${expected}`)
}

const isInteger = (value: unknown): value is number => Number.isInteger(value)
const isOnCanvas = (value: number): boolean => value >= 0 && value <= CANVAS_SIZE

function isCategory(value: unknown): value is CategoryId {
  return CATEGORY_IDS.some((id) => id === value)
}

const nothing = z.object({})
const playerId = z.string().max(64)
const turn = z.int().nonnegative()
const seq = z.int().nonnegative()
const points = list(isInteger, MAX_BATCH_POINTS * 2, 'integers')
  .refine((numbers) => numbers.every(isOnCanvas), tooLong(`Each coordinate is from 0 to ${CANVAS_SIZE}`))
  .refine((numbers) => numbers.length > 0 && numbers.length % 2 === 0, 'Must be x, y pairs')

const holyMolyChange = z
  .object({
    preset: z.enum(PRESET_IDS),
    days: z.int().min(1).max(MAX_DAYS),
    laps: z.literal(LAPS),
    hint: z.enum(HINTS),
    categories: list(isCategory, CATEGORY_IDS.length, 'category ids'),
    packs: list((id): id is string => typeof id === 'string' && id.length <= 64, MAX_PACKS, 'pack ids'),
    kids: z.boolean(),
    role: z.enum(ROLES),
    seconds: z.partialRecord(z.enum(STEPS), z.int().min(SECONDS_RANGE.min).max(SECONDS_RANGE.max)),
  })
  .partial()
  .refine(({ categories, packs = [] }) => categories?.length !== 0 || packs.length > 0, 'Choose a category or a pack')

const raceChange = z
  .object({
    game: z.enum(GAME_IDS),
    mode: z.string().max(64),
    seconds: z.int().min(RACE_SECONDS.min).max(RACE_SECONDS.max),
  })
  .partial()

const cupRounds = list((round): round is object => typeof round === 'object', CUP_ROUNDS.max, 'rounds').pipe(
  z.array(raceChange.extend({ game: z.enum([...GAME_IDS, 'holymoly']) })).min(CUP_ROUNDS.min),
)

/** Everything a client may send, by event name. Fields we do not know are dropped. */
const MESSAGES = {
  name: z.object({ name: nameSchema }),
  tv: nothing,
  resync: nothing,
  'dismiss notice': nothing,
  'claim seat': z.object({ name: nameSchema }),

  house: z.object({ locked: z.boolean(), chat: z.boolean(), roomMaking: z.boolean() }).partial(),
  manage: z.discriminatedUnion('action', [
    z.object({ guestId: playerId, action: z.literal('rename'), name: nameSchema }),
    z.object({
      guestId: playerId,
      action: z.enum(['mute', 'unmute', 'remove', 'readmit', 'give seat', 'refuse seat']),
    }),
  ]),
  class: z.discriminatedUnion('action', [
    z.object({ action: z.literal('arrange'), rooms: z.int().min(0).max(MAX_CLASS_ROOMS) }),
    z.object({ action: z.literal('settings'), holymoly: holyMolyChange }),
    z.object({ action: z.enum(['start', 'pause', 'resume', 'stop']) }),
  ]),
  look: nothing,

  'create room': z.object({ private: z.boolean().default(false) }),
  'join room': z.object({ code: z.string().max(32).trim() }),
  'join random': nothing,
  'leave room': nothing,

  chat: z.object({ text: filledText(MAX_CHAT_LENGTH) }),
  colour: z.object({ colour: z.enum(COLOURS) }),
  ready: z.object({ ready: z.boolean() }),
  lobby: nothing,
  settings: z
    .object({
      private: z.boolean(),
      strict: z.boolean(),
      play: z.enum(PLAYS),
      holymoly: holyMolyChange,
      race: raceChange,
      cup: cupRounds,
    })
    .partial(),
  start: nothing,
  pause: z.object({ paused: z.boolean() }),
  stop: nothing,
  remove: z.object({ playerId }),
  'add computer': z.object({ language: z.enum(LANGUAGES).default('en') }),

  'send next turn': z.object({ turn }),
  draw: z.discriminatedUnion('op', [
    z.object({ turn, seq, op: z.enum(['start', 'extend']), points }),
    z.object({ turn, seq, op: z.literal('undo') }),
  ]),
  'end turn': z.object({ turn }),
  'end talk': z.object({ turn }),
  vote: z.object({ turn, playerId: playerId.nullable() }),
  answer: z.object({ turn, text: text(MAX_ANSWER_LENGTH), send: z.boolean() }),

  race: z.object({
    raceId: z.string().max(64),
    index: seq,
    actions: list(isTimedAction, MAX_BATCH_ACTIONS, '[tick, action] pairs'),
    throughTick: z.int().nonnegative(),
  }),
}

export type ClientEvent = keyof typeof MESSAGES
export type Payload<Event extends ClientEvent> = z.input<(typeof MESSAGES)[Event]>

/** How a screen sends a message. True if the host accepted it; a refusal is shown to the player unless `quiet`. */
export type Send = <Event extends ClientEvent>(
  event: Event,
  payload: Payload<Event>,
  options?: { quiet: boolean },
) => Promise<boolean>

/** A parsed message; name some events to narrow it to those. */
export type Message<Event extends ClientEvent = ClientEvent> = {
  [Each in Event]: { event: Each; data: z.output<(typeof MESSAGES)[Each]> }
}[Event]

function isClientEvent(event: unknown): event is ClientEvent {
  return typeof event === 'string' && Object.hasOwn(MESSAGES, event)
}

function isTooLong(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'custom') return issue.params?.tooLong === true
  return issue.code === 'too_big' && issue.origin === 'string'
}

const compiled = new Map<ClientEvent, z.ZodType>()

/** Compiled at first use, since ink and races are parsed hundreds of times a second. */
function schemaOf(event: ClientEvent): z.ZodType {
  const schema = compiled.get(event) ?? z.compile(MESSAGES[event])
  compiled.set(event, schema)
  return schema
}

/** The one entrance for what clients send. The result is rebuilt from parsed fields, so it is safe to relay. */
export function parseMessage(event: unknown, payload: unknown): Message | Refused {
  if (!isClientEvent(event)) return { ok: false, refusal: 'unknownEvent' }
  const parsed = schemaOf(event).safeParse(payload === undefined ? {} : payload)
  if (parsed.success) return { event, data: parsed.data } as Message
  const issues = parsed.error.issues.slice(0, 1)
  const detail = issues.map((issue) => [...issue.path, issue.message].join(': ')).join()
  return { ok: false, refusal: issues.some(isTooLong) ? 'tooLong' : 'malformed', detail: detail.slice(0, 200) }
}
