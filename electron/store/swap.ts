import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { systemClock, type Clock } from '../system/clock'
import { errorCode } from '../system/errors'
import { TOP_ENTRIES } from './layout'
import { lockFolder } from './lock'

/** A restore's folder is renamed as it passes each stage, so one that is cut short goes on at the next start. */
const [UNPACKING, ACCEPTED, MOVING_IN] = ['restore-unpacking', 'restore-accepted', 'restore-moving-in']
const REPLACED = 'before-restore'

/** A virus scanner on Windows may hold a fresh file, and so its folder, for this long. */
const PATIENCE_MS = 60_000
const RETRY_MS = 200
/** Node gives the last two for a folder that it could not empty. */
const REFUSALS = ['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY', 'ENOTDIR']

export const unpackingDir = (path: string): string => join(path, UNPACKING)

/** Tries again for as long as a refusal may be a scanner's. */
export async function patiently(clock: Clock, attempt: () => Promise<void>): Promise<void> {
  const deadline = clock.now() + PATIENCE_MS
  for (;;) {
    try {
      await attempt()
      return
    } catch (error) {
      if (!REFUSALS.includes(errorCode(error)) || clock.now() >= deadline) throw error
      await new Promise<void>((resolve) => clock.after(RETRY_MS, resolve))
    }
  }
}

const removeOnce = (dir: string): Promise<void> => rm(dir, { recursive: true, force: true })

export const removeDir = (dir: string, clock: Clock): Promise<void> => patiently(clock, () => removeOnce(dir))

/** For remains that are in nobody's way. What is refused goes at the next start, or the next restore. */
export const sweepDir = (dir: string): Promise<void> => removeOnce(dir).catch(console.warn)

async function move(names: readonly string[], from: string, to: string, clock: Clock): Promise<void> {
  await mkdir(to, { recursive: true })
  for (const name of names)
    if (existsSync(join(from, name))) await patiently(clock, () => rename(join(from, name), join(to, name)))
}

/** Another program may keep a picture open for good. The restore is then called off, and the old data put back. */
async function moveOut(path: string, clock: Clock): Promise<void> {
  try {
    await move(TOP_ENTRIES, path, join(path, REPLACED), clock)
  } catch (error) {
    await move(TOP_ENTRIES, join(path, REPLACED), path, clock)
    await patiently(clock, () => rename(join(path, ACCEPTED), unpackingDir(path)))
    throw error
  }
}

/** Call with the folder locked and no document open. */
export async function finishRestore(path: string, clock: Clock = systemClock): Promise<void> {
  const [accepted, movingIn] = [join(path, ACCEPTED), join(path, MOVING_IN)]
  await sweepDir(unpackingDir(path))
  if (existsSync(accepted)) {
    await moveOut(path, clock)
    await patiently(clock, () => rename(accepted, movingIn))
  }
  if (existsSync(movingIn)) {
    await move(await readdir(movingIn), movingIn, path, clock)
    await sweepDir(movingIn)
  }
}

async function whileLocked(path: string, work: () => Promise<void>): Promise<void> {
  const unlock = await lockFolder(path)
  await work().finally(unlock)
}

/** Puts the unpacked backup in the data's place. Call with the store closed. */
export function swapIn(path: string, clock: Clock): Promise<void> {
  return whileLocked(path, async () => {
    for (const name of [MOVING_IN, REPLACED]) await removeDir(join(path, name), clock)
    await patiently(clock, () => rename(unpackingDir(path), join(path, ACCEPTED)))
    await finishRestore(path, clock)
  })
}

/** Goes on with a swap that was refused halfway, if there is one. */
export const resumeSwap = (path: string, clock: Clock): Promise<void> =>
  whileLocked(path, () => finishRestore(path, clock))
