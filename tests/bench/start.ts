import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { appFlags, electronPath } from '../support/electron'
import { ROOT, run } from '../support/programs'
import { inScratchFolder, median, rounded } from './measure'

const PAIRS = 21
const MEMORY_PAIRS = 3
const LEFT_ALONE_MS = 4000
/** Long enough for what a launch leaves for later, such as writing the code cache. */
const SETTLE_MS = 1200
const GIVE_UP_MS = 10_000

async function whileRunning(args, watch) {
  const program = electronPath()
  const startedAt = Date.now()
  const app = run(program, args)
  try {
    return await watch(app, startedAt)
  } finally {
    await app.stop()
  }
}

/** From launch until the answer to a press has been painted. Now and then even the empty window loses the press. */
const msToAnswer = (args) =>
  whileRunning(['--require', join(import.meta.dirname, 'presser.cjs'), ...args], async (app, startedAt) => {
    const never = sleep(GIVE_UP_MS, startedAt + GIVE_UP_MS, { ref: false })
    const ms = Number(await Promise.race([app.printed(/Answered at (\d+)\./), never])) - startedAt
    await sleep(SETTLE_MS)
    return ms
  })

const idleMb = (args) =>
  whileRunning(args, async (app) => {
    await sleep(LEFT_ALONE_MS)
    const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number))
    const kbFrom = (id) =>
      processes.reduce((kb, [pid, parent, rss]) => kb + (pid === id ? rss : parent === id ? kbFrom(pid) : 0), 0)
    return kbFrom(app.child.pid) / 1024
  })

const measure = () =>
  inScratchFolder(async (dir) => {
    const app = [ROOT, ...appFlags(join(dir, 'app'))]
    const empty = [join(import.meta.dirname, 'empty-window.cjs'), ...appFlags(dir), `--user-data-dir=${dir}/empty`]
    async function inPairs(count, launch) {
      const pairs = []
      while (pairs.length < count) pairs.push([await launch(app), await launch(empty)])
      return [([ours, least]) => ours / least, ([ours]) => ours, ([, least]) => least].map((read) =>
        rounded(median(pairs.map(read))),
      )
    }
    const [, firstLaunchMs] = await inPairs(1, msToAnswer)
    const [timeRatio, ms, emptyMs] = await inPairs(PAIRS, msToAnswer)
    const [memoryRatio, mb, emptyMb] = await inPairs(MEMORY_PAIRS, idleMb)
    return { timeRatio, memoryRatio, ms, mb, emptyMs, emptyMb, firstLaunchMs }
  })

export const start = { measure, atMost: { timeRatio: 1.3, memoryRatio: 1.15 } }
