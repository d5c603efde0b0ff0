import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { newFolder } from '../support/folders'
import { CLI, run, serve, serveFlags } from '../support/programs'
import { ownerOf } from './owner'

const nameOnDisk = (dir) => JSON.parse(readFileSync(join(dir, 'settings.json'), 'utf8')).data.name
const patiently = { timeout: 30_000, interval: 10 }

it('opens whole and unlocked after kill -9 in the middle of writing', async () => {
  const dir = newFolder()
  let seenOnDisk = 0
  for (let round = 0; round < 10; round++) {
    const command = serve(dir)
    const ask = await ownerOf(command)
    expect(await ask('problems.list')).toEqual([])
    let count = Number((await ask('settings.get')).name)
    expect(count).toBeGreaterThanOrEqual(seenOnDisk)

    const first = ++count
    await ask('settings.change', { name: String(first) })
    await expect.poll(() => nameOnDisk(dir), patiently).toBe(String(first))
    while (count < first + 20 + round) await ask('settings.change', { name: String(++count) })
    seenOnDisk = Number(nameOnDisk(dir))
    await command.stop('SIGKILL')
  }
})

it('keeps the old file on a full disk, says so, and saves once there is room', async () => {
  // A small disk in a mount namespace of the host's own, which goes when the host does.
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
  await ask('settings.change', { name: 'before' })
  await expect.poll(() => readFileSync(join(dir, 'settings.json.bak'), 'utf8'), patiently).toContain('before')

  expect(() => writeFileSync(join(dir, 'filler'), Buffer.alloc(100_000))).toThrow('ENOSPC')
  await ask('settings.change', { name: 'after' })
  await command.printed(/(writeFailed\): settings\.json ENOSPC)/, 'stderr')
  expect(await ask('problems.list')).toEqual([{ kind: 'writeFailed', file: 'settings.json', detail: 'ENOSPC' }])
  expect(nameOnDisk(dir)).toBe('before')

  rmSync(join(dir, 'filler'))
  await expect.poll(() => ask('problems.list'), patiently).toEqual([])
  expect(nameOnDisk(dir)).toBe('after')
})
