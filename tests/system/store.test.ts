import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { below, seededRandom } from '../../shared/random'
import { newFolder } from '../support/folders'
import { CLI, run, serve, serveFlags } from '../support/programs'
import { readData } from '../support/saves'
import { finishedRun } from '../support/solo'
import { ownerOf } from './owner'

const nameOnDisk = (dir) => readData(dir, 'settings.json').name
const patiently = { timeout: 30_000, interval: 10 }

const game = 'friendspang'

async function everyEntry(ask) {
  const entries = []
  for (let total = 1; entries.length < total;) {
    const page = await ask('rankings.list', {
      game,
      mode: 'blitz',
      assisted: false,
      offset: entries.length,
      limit: 100,
    })
    entries.push(...page.entries)
    total = page.total
  }
  return entries
}

it('loses no acknowledged score or name to kill -9 in the middle of writing, 100 times over', async () => {
  const dir = newFolder()
  const acknowledged = new Map()
  const luck = seededRandom('kills')
  let cutShort = 0

  for (let round = 0; round <= 100; round++) {
    const command = serve(dir)
    const ask = await ownerOf(command)
    expect(await ask('problems.list')).toEqual([])
    expect(await ask('saves.get', { game })).not.toMatchObject({ ok: false })
    const entries = new Map((await everyEntry(ask)).map((entry) => [entry.id, entry]))
    for (const [id, entry] of acknowledged) expect(entries.get(id)).toMatchObject(entry)
    if (round === 100) {
      for (const { id, score } of entries.values()) expect((await ask('runs.get', { id })).summary.score).toBe(score)
      break
    }

    // Three players at once keep the store writing until the kill.
    const before = acknowledged.size
    for (let player = 0; player < 3; player++) {
      void (async () => {
        for (let games = 0; ; games++) {
          const name = `${round}-${player}-${games}`
          const { run } = finishedRun(name, 'blitz', { thinkTicks: 900 })
          void ask('settings.change', { name }).catch(() => undefined)
          await ask('saves.put', { ...run, actions: [], ticks: 1 })
          const { entry, isStored } = await ask('runs.finish', run)
          if (isStored) acknowledged.set(entry.id, { score: entry.score })
          if (await ask('rankings.name', { id: entry.id, name }))
            acknowledged.set(entry.id, { score: entry.score, name })
        }
      })().catch(() => undefined)
    }
    await expect.poll(() => acknowledged.size, patiently).toBeGreaterThan(before)
    await killAtChange(command, dir, 1 + below(luck, 12))
    if (readdirSync(dir).some((name) => name.endsWith('.tmp'))) cutShort++
  }
  expect(cutShort).toBeGreaterThan(20)
}, 600_000)

/** Kills the moment the folder has changed `count` more times. */
async function killAtChange(command, dir, count) {
  const watcher = watch(dir)
  for (let seen = 0; seen < count; seen++) await once(watcher, 'change')
  await command.stop('SIGKILL')
  watcher.close()
}

/** A small disk in a mount namespace of the host's own, which goes when the host does. */
async function serveOnSmallDisk() {
  const mountPoint = newFolder()
  const script = 'mount -t tmpfs -o size=64k tmpfs "$0" && exec "$@"'
  const command = run('unshare', [
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    script,
    mountPoint,
    process.execPath,
    CLI,
    ...serveFlags(mountPoint),
  ])
  const ask = await ownerOf(command)
  const dir = `/proc/${command.child.pid}/root${mountPoint}`
  const fill = () => expect(() => writeFileSync(join(dir, 'filler'), Buffer.alloc(100_000))).toThrow('ENOSPC')
  return { command, ask, dir, fill }
}

it('keeps the old file on a full disk, says so, and saves once there is room', async () => {
  const { command, ask, dir, fill } = await serveOnSmallDisk()
  await ask('settings.change', { name: 'before' })
  await expect.poll(() => readFileSync(join(dir, 'settings.json.bak'), 'utf8'), patiently).toContain('before')

  fill()
  await ask('settings.change', { name: 'after' })
  await command.printed(/(writeFailed\): settings\.json ENOSPC)/, 'stderr')
  expect(await ask('problems.list')).toEqual([{ kind: 'writeFailed', file: 'settings.json', detail: 'ENOSPC' }])
  expect(nameOnDisk(dir)).toBe('before')

  rmSync(join(dir, 'filler'))
  await expect.poll(() => ask('problems.list'), patiently).toEqual([])
  expect(nameOnDisk(dir)).toBe('after')
})

it('acknowledges no score on a full disk, keeps the earlier ones, and ranks it once there is room', async () => {
  const { command, ask, dir, fill } = await serveOnSmallDisk()
  const scoresOnDisk = () => readData(dir, 'rankings.json').entries.map((entry) => entry.score)
  const [earlier, later] = [finishedRun('earlier'), finishedRun('later')]
  await ask('runs.finish', earlier.run)

  fill()
  let answer = null
  const finishing = ask('runs.finish', later.run).then((value) => (answer = value))
  await command.printed(/(writeFailed\): runs\/\w+\.json ENOSPC)/, 'stderr')
  expect([await everyEntry(ask), answer, scoresOnDisk()]).toMatchObject([[{}], null, [earlier.summary.score]])

  rmSync(join(dir, 'filler'))
  expect((await finishing).isStored).toBe(true)
  expect(scoresOnDisk()).toEqual([earlier.summary.score, later.summary.score])
})
