import * as z from 'zod'
import { attemptSchema } from '../formats/daily'
import { MAX_PACK_FILE_BYTES, MAX_PACK_NAME_LENGTH, packSchema } from '../formats/packs'
import { entrySchema } from '../formats/rankings'
import { runSchema } from '../formats/saves'
import { settingsSchema } from '../formats/settings'
import { GAME_IDS } from '../solo/rules'
import { verdictSchema, verifiedSchema } from '../solo/verdict'
import { tidy } from '../text'
import { BACKUP_CALLS } from './backup'
import { DELETED_CALLS } from './deleted'
import { FRIENDS_CALLS } from './friends'
import { GALLERY_CALLS } from './gallery'
import { nameSchema } from './messages'
import { atParty, byId, bytes, isStored, nothing, page } from './owner-parts'
import { RESULTS_CALLS } from './results'

const hostedParty = z.object({
  id: z.string(),
  /** Empty if it has none. */
  name: z.string(),
  /** What guests open. */
  url: z.string(),
  /** The same listener as this computer best reaches it. */
  localUrl: z.string(),
  /** False when the address is loopback, which no phone can open. */
  onNetwork: z.boolean(),
  /** The owner's way into their own party. */
  token: z.string(),
  /** This computer's addresses that guests could be given, likeliest first. */
  addresses: z.array(z.object({ address: z.string(), adapter: z.string() })),
  /** A game against computers, on loopback only. */
  isPractice: z.boolean(),
})

const storeProblem = z.object({
  /**
   * `restored` and `reset`: the file was damaged, with and without a good copy. `badRows`: some of its rows were, and
   * the rest are kept. `newer` and `unreadable`: it is left alone, and changes last only until the app closes.
   * `writeFailed` goes away when a retry succeeds. The last two say why an interrupted party cannot be resumed.
   */
  kind: z.enum([
    'restored',
    'reset',
    'badRows',
    'newer',
    'unreadable',
    'writeFailed',
    'partyDamaged',
    'partyOtherVersion',
  ]),
  file: z.string(),
  /** The file that holds what was damaged, or the system's error code. */
  detail: z.string(),
  /** Of bad rows. */
  count: z.int().optional(),
})

/** Equal scores share one. */
const place = z.int().positive()
const placedEntry = entrySchema.extend({ place })

const ranked = z.object({
  entry: placedEntry,
  /** Where its table lists it, from 0. */
  row: z.int(),
  /** It beats every other score in its table, and does not only equal the best. */
  isBest: z.boolean(),
  isStored,
})

/** A try at a daily board. Its score is null while the rankings have none for it. */
const dailyTry = attemptSchema.omit({ run: true }).extend({ isFinished: z.boolean() })
const dayAndLength = entrySchema.pick({ day: true, seconds: true }).shape

export type PlacedEntry = z.infer<typeof placedEntry>
export type Ranked = z.infer<typeof ranked>
export type DailyTry = z.infer<typeof dailyTry>
export type HostedParty = z.infer<typeof hostedParty>
export type StoreProblem = z.infer<typeof storeProblem>

const game = z.enum(GAME_IDS)
const saveNameSchema = z.object({ game, known: z.boolean().optional(), dailySeed: z.string().max(64).optional() })

/** Everything the owner's screens may ask for, over IPC or on the browser mode's own listener. */
export const OWNER_CALLS = {
  'settings.get': { input: nothing, output: settingsSchema },
  'settings.change': { input: settingsSchema.partial(), output: settingsSchema },
  /** The app copies them itself; a browser is given them to copy. */
  'diagnostics.copy': { input: nothing, output: z.object({ text: z.string(), isCopied: z.boolean() }) },
  'party.get': { input: nothing, output: hostedParty.nullable() },
  'party.start': { input: nothing, output: hostedParty },
  /** A party that a crash cut short, with the names of those who were in its rooms. */
  'party.interrupted': {
    input: nothing,
    output: z.object({ partyId: z.string(), names: z.array(z.string()) }).nullable(),
  },
  /** Goes on with that party or, if there is none, starts one. */
  'party.resume': { input: nothing, output: hostedParty },
  'party.discard': { input: nothing, output: nothing },
  'party.practise': { input: nothing, output: hostedParty },
  /** Shows the owner's room on a second screen. The app opens a window; a browser is given the page to open. */
  'party.openTv': { input: nothing, output: z.string().nullable() },
  /** Gives guests another of the party's `addresses`, for as long as the computer has it. */
  'party.useAddress': { input: z.object({ address: z.string() }), output: nothing },
  /** Other apps' parties on this network. Asking keeps the search going for a few seconds. */
  'party.nearby': {
    input: nothing,
    output: z.array(z.object({ name: z.string(), address: z.string(), isSameVersion: z.boolean() })),
  },
  'party.stop': { input: nothing, output: nothing },
  /** Opens a party's own page in the system's browser. */
  'party.openPage': { input: z.object({ address: z.string().max(200) }), output: nothing },
  /** That save's unfinished run, if it has one. */
  'saves.get': { input: saveNameSchema, output: verdictSchema.nullable() },
  /**
   * Saves a new game, and gives the run to play. `inPlaceOf` is what the player has agreed to give up, and those of it
   * that are over are ranked. If the save holds anything else, or more, nothing changes and that is returned.
   */
  'saves.start': {
    input: z.object({ run: runSchema.extend({ game }), inPlaceOf: z.array(runSchema).max(4) }),
    output: z.union([z.object({ run: runSchema }), z.object({ inTheWay: verifiedSchema })]),
  },
  /** Refused as `stale` once another screen has played the game further, finished it or replaced it. */
  'saves.put': { input: runSchema.extend({ game }), output: z.union([isStored, z.literal('stale')]) },
  /** Takes a run and never a score. Finishing the same run again gives the same entry. Null for a stale run. */
  'runs.finish': { input: runSchema, output: ranked.nullable() },
  /** Makes a finished run a save again, as it was before its last move. Null for a stale run. */
  'runs.takeBack': { input: runSchema, output: runSchema.nullable() },
  'runs.get': { input: byId, output: verdictSchema },
  /** Checks an exported run, and stores nothing. */
  'runs.read': { input: z.object({ bytes }), output: verdictSchema },
  /** Best first. Each daily board and each length of race has a table: the one asked for if it exists, or else the latest. */
  'rankings.list': {
    input: page.extend({
      game,
      mode: z.string(),
      assisted: z.boolean(),
      origin: entrySchema.shape.origin,
      party: atParty,
      ...dayAndLength,
    }),
    output: z.object({
      total: z.int(),
      entries: z.array(placedEntry),
      ...dayAndLength,
      /** Those that have a table, newest first. */
      days: z.array(z.string()),
      /** The same in seconds, shortest first. */
      lengths: z.array(z.int()),
    }),
  },
  /** The game's top score, unassisted and on a seed of its own, in each mode that has one. */
  'rankings.best': { input: z.object({ game }), output: z.record(z.string(), z.int()) },
  /** The newest entry, of one game or of any. */
  'rankings.latest': { input: z.object({ game: game.optional() }), output: entrySchema.nullable() },
  'rankings.name': { input: byId.extend({ name: nameSchema }), output: isStored },
  'rankings.delete': { input: byId, output: isStored },
  /** By stage, the best of each that has been won. */
  'progress.get': {
    input: z.object({ game }),
    output: z.record(z.string(), z.object({ stars: z.int(), score: z.int() })),
  },
  'daily.list': { input: nothing, output: z.array(dailyTry) },
  /** The try that counts at that day's board, new or as it was left. After that, a challenge for `saves.start`. */
  'daily.start': { input: z.object({ game, day: attemptSchema.shape.day }), output: runSchema },
  'packs.list': { input: nothing, output: z.array(packSchema.omit({ words: true }).extend({ count: z.int() })) },
  'packs.get': { input: byId, output: packSchema.nullable() },
  /** With no id it adds a pack. `text` is read as typed words are. */
  'packs.save': {
    input: byId.partial().extend({
      name: z
        .string()
        .max(MAX_PACK_NAME_LENGTH)
        .transform(tidy)
        .refine((name) => name !== ''),
      text: z.string().max(MAX_PACK_FILE_BYTES),
    }),
    output: z.union([byId, z.enum(['noWords', 'nameTaken', 'full'])]),
  },
  'packs.delete': { input: byId, output: isStored },
  ...RESULTS_CALLS,
  ...FRIENDS_CALLS,
  ...GALLERY_CALLS,
  ...DELETED_CALLS,
  ...BACKUP_CALLS,
  /** Opens the data folder in the system's file manager. */
  'folder.show': { input: nothing, output: nothing },
  /** Null in a browser. */
  'fullScreen.get': { input: nothing, output: z.boolean().nullable() },
  'fullScreen.set': { input: z.object({ isOn: z.boolean() }), output: nothing },
  'problems.list': { input: nothing, output: z.array(storeProblem) },
  'problems.dismiss': { input: storeProblem, output: nothing },
}

export type OwnerCall = keyof typeof OWNER_CALLS
export type OwnerInput<Call extends OwnerCall> = z.infer<(typeof OWNER_CALLS)[Call]['input']>
export type OwnerOutput<Call extends OwnerCall> = z.infer<(typeof OWNER_CALLS)[Call]['output']>
export type OwnerReply = { ok: true; value: unknown } | { ok: false; error: string }

export type OwnerHandlers = {
  [Call in OwnerCall]: (input: OwnerInput<Call>) => OwnerOutput<Call> | Promise<OwnerOutput<Call>>
}

/** Those of one topic, such as `rankings`. */
export type HandlersOf<Topic extends string> = Pick<OwnerHandlers, Extract<OwnerCall, `${Topic}.${string}`>>

export type AppDialog = 'settings' | 'data' | 'deleted' | 'about' | 'diagnostics'

/** Pushed to the owner's screens. It names the call whose answer has changed, a dialog chosen from the menu, or a finished download. */
export type OwnerEvent =
  | `show.${AppDialog}`
  | 'file.saved'
  | Extract<
      OwnerCall,
      | 'settings.get'
      | 'fullScreen.get'
      | 'party.get'
      | 'party.interrupted'
      | 'parties.list'
      | 'parties.names'
      | 'results.list'
      | 'results.latest'
      | 'problems.list'
      | 'saves.get'
      | 'rankings.list'
      | 'rankings.best'
      | 'wins.list'
      | 'friends.list'
      | 'friends.record'
      | 'friends.newcomers'
      | 'gallery.list'
      | 'pictures.get'
      | 'packs.list'
      | 'deleted.list'
      | 'daily.list'
      | 'progress.get'
    >

export type Announce = (...events: OwnerEvent[]) => void

/** What either transport offers the owner's screens. */
export interface OwnerLink {
  call: (name: string, input: unknown) => Promise<OwnerReply>
  subscribe: (listener: (event: OwnerEvent) => void) => () => void
}
