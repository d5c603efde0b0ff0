import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]
}

export const median = (values) => percentile(values, 0.5)
export const rounded = (value) => Math.round(value * 100) / 100

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))

/** A beat that is kept against one start does not drift, however late each wait ends. */
export const sleepUntil = (atMs) => sleep(Math.max(0, atMs - performance.now()))

export async function timed(work) {
  const startMs = performance.now()
  const result = await work()
  return [performance.now() - startMs, result]
}

export async function inScratchFolder(work) {
  const dir = mkdtempSync(join(tmpdir(), 'oraksil-bench-'))
  try {
    return await work(dir)
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}

/** Runs what `work` has put off with `later`, last first, however it ends. */
export async function withCleanUp(work) {
  const tasks = []
  try {
    return await work((task) => tasks.unshift(task))
  } finally {
    for (const task of tasks) await task()
  }
}

/** For work that needs both: what it started is stopped before its folder goes. */
export const inScratchWithCleanUp = (work) => inScratchFolder((dir) => withCleanUp((later) => work(dir, later)))
