import { z } from 'zod'
import { fileIdSchema, matchRecordSchema } from '../formats/matches'
import { PICTURE_FORMAT } from '../formats/picture'
import { settingsSchema } from '../formats/settings'

const hostedParty = z.object({
  /** What guests open. */
  url: z.string(),
  /** The same listener as this computer best reaches it. */
  localUrl: z.string(),
  /** False when the address is loopback, which no phone can open. */
  onNetwork: z.boolean(),
  /** The owner's way into their own party. */
  token: z.string(),
})

const storeProblem = z.object({
  /**
   * `restored` and `reset`: the file was damaged, with and without a good copy. `newer` and `unreadable`: it is
   * left alone, and changes last only until the app closes. `writeFailed` goes away when a retry succeeds.
   */
  kind: z.enum(['restored', 'reset', 'newer', 'unreadable', 'writeFailed']),
  file: z.string(),
  /** The name a damaged file was given, or the system's error code. */
  detail: z.string(),
})

export type HostedParty = z.infer<typeof hostedParty>
export type StoreProblem = z.infer<typeof storeProblem>

const nothing = z.null()

/** Everything the owner's screens may ask for, over IPC or on the browser mode's own listener. */
export const OWNER_CALLS = {
  'settings.get': { input: nothing, output: settingsSchema },
  'settings.change': { input: settingsSchema.partial(), output: settingsSchema },
  'party.get': { input: nothing, output: hostedParty.nullable() },
  'party.start': { input: nothing, output: hostedParty },
  'party.stop': { input: nothing, output: nothing },
  /** Newest first. */
  'matches.list': {
    input: z.object({ offset: z.int().nonnegative(), limit: z.int().min(1).max(100) }),
    output: z.object({ total: z.int(), matches: z.array(matchRecordSchema) }),
  },
  'pictures.get': { input: z.object({ id: fileIdSchema }), output: PICTURE_FORMAT.schema.nullable() },
  'problems.list': { input: nothing, output: z.array(storeProblem) },
  'problems.dismiss': { input: storeProblem, output: nothing },
}

export type OwnerCall = keyof typeof OWNER_CALLS
export type OwnerInput<Call extends OwnerCall> = z.infer<(typeof OWNER_CALLS)[Call]['input']>
export type OwnerOutput<Call extends OwnerCall> = z.infer<(typeof OWNER_CALLS)[Call]['output']>
export type OwnerReply = { ok: true; value: unknown } | { ok: false; error: string }

/** Pushed to the owner's screens. It names the call whose answer has changed. */
export type OwnerEvent = Extract<OwnerCall, 'party.get' | 'matches.list' | 'problems.list'>

/** What either transport offers the owner's screens. */
export interface OwnerLink {
  call: (name: string, input: unknown) => Promise<OwnerReply>
  subscribe: (listener: (event: OwnerEvent) => void) => () => void
}
