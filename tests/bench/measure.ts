import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]
}

export const median = (values) => percentile(values, 0.5)
export const rounded = (value) => Math.round(value * 100) / 100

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
