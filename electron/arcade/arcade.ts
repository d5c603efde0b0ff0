import {
  OWNER_CALLS,
  type Announce,
  type OwnerCall,
  type OwnerEvent,
  type OwnerInput,
  type OwnerLink,
  type OwnerOutput,
  type OwnerReply,
} from '../../shared/protocol/owner'
import { resumeSwap, swapIn } from '../store/swap'
import type { Clock } from '../system/clock'
import { errorMessage } from '../system/errors'
import { openCalls, type Calls, type Shell } from './calls'
import type { Flags } from './flags'

export interface Arcade extends OwnerLink {
  /** `call`, for callers in this process, whose input the compiler has checked. */
  ask: <Call extends OwnerCall>(name: Call, input: OwnerInput<Call>) => Promise<OwnerOutput<Call>>
  announce: Announce
  close: () => Promise<void>
}

/** Everything the owner can do, with no thought of how they reach it: the desktop app and `oraksil serve` both run this. */
export async function openArcade(flags: Flags, pagesDir: string, clock: Clock, shell?: Shell): Promise<Arcade> {
  const options = { flags, pagesDir, clock, shell }
  const listeners = new Set<(event: OwnerEvent) => void>()
  const announce: Announce = (...events) => events.forEach((event) => listeners.forEach((listener) => listener(event)))

  /** A promise, so that calls wait while a restore changes the store. Null once a failed one has left it shut. */
  let calls: Promise<Calls | null> = openCalls(options, announce, restore)

  async function close(): Promise<void> {
    await (await calls)?.close()
  }

  async function reopen(): Promise<Calls> {
    await resumeSwap(flags.data, clock)
    return openCalls(options, announce, restore)
  }

  async function restore(): Promise<void> {
    const reopened = close()
      .then(() => swapIn(flags.data, clock))
      .then(reopen)
    calls = reopened.catch(() => null)
    await reopened
    announce('settings.get')
  }

  /** A store that is shut is tried again, once for all the calls that are waiting. */
  let retry: Promise<Calls> | undefined
  async function opened(): Promise<Calls> {
    const open = await calls
    if (open) return open
    retry ??= reopen().finally(() => (retry = undefined))
    calls = retry.catch(() => null)
    return retry
  }

  const ask: Arcade['ask'] = async (name, input) => (await opened()).handlers[name](input)

  async function call(name: string, input: unknown): Promise<OwnerReply> {
    if (!Object.hasOwn(OWNER_CALLS, name)) return { ok: false, error: 'Unknown call' }
    const parsed = OWNER_CALLS[name as OwnerCall].input.safeParse(input)
    if (!parsed.success) return { ok: false, error: `Bad input for ${name}` }
    try {
      return { ok: true, value: await ask(name as OwnerCall, parsed.data) }
    } catch (error) {
      return { ok: false, error: errorMessage(error) }
    }
  }

  function subscribe(listener: (event: OwnerEvent) => void): () => void {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  await calls
  return { ask, call, announce, subscribe, close }
}

/** Each problem with the data folder goes to the console once, beside its banner. */
export function logProblems({ ask, subscribe }: Arcade): void {
  const told = new WeakSet()
  async function tell(): Promise<void> {
    for (const problem of await ask('problems.list', null)) {
      const { kind, file, detail, count } = problem
      const moved = count === undefined ? '' : `${count} set aside in `
      if (!told.has(problem)) console.error(`Data problem (${kind}): ${file} ${moved}${detail}`.trim())
      told.add(problem)
    }
  }
  subscribe((event) => event === 'problems.list' && void tell())
  void tell()
}
