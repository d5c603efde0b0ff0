import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { appFlags, DEVTOOLS_LINE, electronPath, windowAt } from '../support/electron'
import { ROOT, run } from '../support/programs'
import { inScratchFolder, median, rounded } from './measure'

const PAIRS = 15
/** Nothing attaches to the app until it has long been idle. */
const LEFT_ALONE_MS = 4000

/** When the page's largest part was painted, which on the home screen is after it takes input. */
const paintedAt = () =>
  new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries().at(-1).startTime)).observe({
      type: 'largest-contentful-paint',
      buffered: true,
    }),
  )

async function launch(args, heading) {
  const program = electronPath()
  const startedAt = Date.now()
  const app = run(program, [...args, '--remote-debugging-port=0'])
  try {
    await sleep(LEFT_ALONE_MS)
    const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number))
    const kbFrom = (id) =>
      processes.reduce((kb, [pid, parent, rss]) => kb + (pid === id ? rss : parent === id ? kbFrom(pid) : 0), 0)
    const { browser, page } = await windowAt(await app.printed(DEVTOOLS_LINE, 'stderr'))
    await page.getByRole('heading', { name: heading }).waitFor()
    const ms = (await page.evaluate(paintedAt)) - startedAt
    await browser.close()
    return { ms, mb: kbFrom(app.child.pid) / 1024 }
  } finally {
    await app.stop()
  }
}

const measure = () =>
  inScratchFolder(async (dir) => {
    const pair = async () => ({
      app: await launch([ROOT, ...appFlags(join(dir, 'app'))], 'HolyMoly'),
      empty: await launch(
        [join(import.meta.dirname, 'empty-window.cjs'), ...appFlags(dir), `--user-data-dir=${join(dir, 'empty')}`],
        'Empty',
      ),
    })
    const first = await pair()
    const pairs = []
    while (pairs.length < PAIRS) pairs.push(await pair())
    const typical = (read) => rounded(median(pairs.map(read)))
    return {
      timeRatio: typical(({ app, empty }) => app.ms / empty.ms),
      memoryRatio: typical(({ app, empty }) => app.mb / empty.mb),
      ms: typical(({ app }) => app.ms),
      mb: typical(({ app }) => app.mb),
      emptyMs: typical(({ empty }) => empty.ms),
      emptyMb: typical(({ empty }) => empty.mb),
      firstLaunchMs: rounded(first.app.ms),
    }
  })

export const start = { measure, atMost: { timeRatio: 1.3, memoryRatio: 1.15 } }
