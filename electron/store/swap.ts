import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { TOP_ENTRIES } from './layout'

/** A restore's folder is renamed as it passes each stage, so one that is cut short goes on at the next start. */
const [UNPACKING, ACCEPTED, MOVING_IN] = ['restore-unpacking', 'restore-accepted', 'restore-moving-in']
const REPLACED = 'before-restore'

export const unpackingDir = (path: string): string => join(path, UNPACKING)

export const removeDir = (dir: string): Promise<void> => rm(dir, { recursive: true, force: true, maxRetries: 5 })

/** From here on, the unpacked backup is the data. */
export async function acceptRestore(path: string): Promise<void> {
  await removeDir(join(path, REPLACED))
  await rename(unpackingDir(path), join(path, ACCEPTED))
}

async function move(names: readonly string[], from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true })
  for (const name of names) if (existsSync(join(from, name))) await rename(join(from, name), join(to, name))
}

/** Call with the folder locked and no document open. */
export async function finishRestore(path: string): Promise<void> {
  const [accepted, movingIn] = [join(path, ACCEPTED), join(path, MOVING_IN)]
  await removeDir(unpackingDir(path))
  if (existsSync(accepted)) {
    await move(TOP_ENTRIES, path, join(path, REPLACED))
    await rename(accepted, movingIn)
  }
  if (existsSync(movingIn)) {
    await move(await readdir(movingIn), movingIn, path)
    await removeDir(movingIn)
  }
}
