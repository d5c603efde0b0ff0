import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openOwner } from '../support/arcade'
import { newFolder } from '../support/folders'

const FIXTURES = join(import.meta.dirname, '../fixtures')
const BACKUP = { bytes: readFileSync(join(FIXTURES, 'backup-v1.oraksil')), isFirst: true, isLast: true }

/** Refuses to let `name` be renamed or removed, with the `EPERM` of a virus scanner. Returns a way to let go. */
function hold(dataDir, name) {
  execFileSync('chattr', ['+i', join(dataDir, name)])
  // It may have been moved with its parent.
  const letGo = () => void execFileSync('chattr', ['-R', '-i', dataDir])
  onTestFinished(letGo)
  return letGo
}

/** An owner whose data, with no match in it, is about to be replaced by a backup of two matches. */
async function aboutToRestore() {
  const owner = await openOwner()
  await owner.ask('settings.change', { name: 'Before' })
  for (const name of ['images', 'before-restore/runs']) mkdirSync(join(owner.dataDir, name), { recursive: true })
  await owner.ask('backup.check', BACKUP)
  return owner
}

const matchCount = async ({ ask }) => (await ask('results.list', { game: 'holymoly', offset: 0, limit: 1 }))?.total

/** Lets the owner's clock run until the call is answered. */
async function outwait({ clock }, call) {
  const timer = setInterval(() => clock.advance(5000), 5)
  return call.finally(() => clearInterval(timer))
}

it.each(['before-restore/runs', 'restore-unpacking', 'images', 'restore-unpacking/runs'])(
  'restores once a scanner lets go of %s, even if the dialog was closed meanwhile',
  async (name) => {
    const owner = await aboutToRestore()
    const letGo = hold(owner.dataDir, name)
    const restoring = owner.arcade.call('backup.restore', null)
    await Promise.race([restoring, vi.waitUntil(() => owner.clock.timerCount > 0, 20_000).catch(() => undefined)])
    const discarding = owner.arcade.call('backup.discard', null)
    letGo()
    expect(await outwait(owner, restoring)).toEqual({ ok: true, value: null })
    expect(await discarding).toMatchObject({ ok: true })
    expect(await matchCount(owner)).toBe(2)
  },
)

it.each(['restore-unpacking', 'images'])('keeps the old data in use when %s is never let go', async (name) => {
  const owner = await aboutToRestore()
  const letGo = hold(owner.dataDir, name)
  expect((await outwait(owner, owner.arcade.call('backup.restore', null))).error).toContain('EPERM')
  expect([(await owner.ask('settings.get'))?.name, await matchCount(owner)]).toEqual(['Before', 0])

  letGo()
  await owner.close()
  expect(await matchCount(await openOwner(owner.dataDir))).toBe(0)
})

it('finishes a half-done restore at the next call, with no relaunch', async () => {
  const owner = await aboutToRestore()
  const letGo = hold(owner.dataDir, 'restore-unpacking/runs')
  expect((await outwait(owner, owner.arcade.call('backup.restore', null))).error).toContain('EPERM')
  letGo()
  expect(await matchCount(owner)).toBe(2)
})

it('starts, and later checks a backup, though the remains of an earlier one could not be removed', async () => {
  const dataDir = newFolder()
  cpSync(join(FIXTURES, 'data-v1/packs.json'), join(dataDir, 'restore-unpacking/packs.json'))
  const letGo = hold(dataDir, 'restore-unpacking/packs.json')
  const owner = await openOwner(dataDir)
  expect(await outwait(owner, owner.ask('backup.check', BACKUP))).toEqual({ fault: 'cannotUnpack' })
  letGo()
  expect(await owner.ask('backup.check', BACKUP)).toHaveProperty('madeAt')
})
