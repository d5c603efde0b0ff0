import { setImmediate as nextTurn } from 'node:timers/promises'
import * as z from 'zod'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { MAX_RUN_ACTIONS, MAX_RUN_FILE_BYTES, type Run } from '../../shared/formats/run'
import { RUN_FORMAT, runSchema } from '../../shared/formats/saves'
import { refuse, type Fault, type Verdict } from '../../shared/solo/verdict'
import { verify } from '../../shared/solo/verify'
import type { Clock } from '../system/clock'
import { errorMessage } from '../system/errors'
import { parseJson } from '../store/durable'

/** This thread also relays a party's ink. */
const SLICE_MS = 2

export async function checkRun(run: Run, clock: Clock): Promise<Verdict> {
  const steps = verify(run, SOLO_RULES)
  for (;;) {
    const sliceEnd = clock.now() + SLICE_MS
    do {
      const step = steps.next()
      if (step.done) return step.value
    } while (clock.now() < sliceEnd)
    await nextTurn()
  }
}

/** A file copied out of the data folder holds the same run, in the store's envelope. */
const storedRun = z.object({ version: z.literal(RUN_FORMAT.version), data: z.unknown() })

export async function checkRunFile(bytes: Uint8Array, clock: Clock): Promise<Verdict> {
  if (bytes.length > MAX_RUN_FILE_BYTES) return refuse('tooLarge')
  let json: unknown
  try {
    json = parseJson(bytes)
  } catch (error) {
    return refuse('damaged', errorMessage(error))
  }
  const run = runSchema.safeParse(storedRun.safeParse(json).data?.data ?? json)
  return run.success
    ? checkRun(run.data, clock)
    : refuse('damaged', `no valid "${String(run.error.issues[0]?.path[0] ?? 'game')}"`)
}

export function explain({ cause, detail }: Fault): string {
  const causes: Record<Fault['cause'], string> = {
    tooLarge: `The file is too large: a run is at most ${MAX_RUN_FILE_BYTES / 1e6} MB.`,
    tooLong: `The run is too long: it may have 24 hours and ${MAX_RUN_ACTIONS} actions.`,
    damaged: `The file is damaged, or is not a run (${detail}).`,
    unknownGame: `This Oraksil has no such game or mode (${detail}).`,
    newer: `The run needs a newer Oraksil (rules version ${detail}).`,
    illegal: `The run has an illegal action (${detail}).`,
    pastTheEnd: 'The run is illegal: it goes on after its game has ended.',
    missing: 'The run is missing from the data folder.',
  }
  return causes[cause]
}
