import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { expect, it } from 'vitest'
import { below, seededRandom } from '../../../shared/random'
import { openOwner } from '../../support/arcade'
import { backUp, check } from '../../support/backups'
import { newFolder } from '../../support/folders'

const FIXTURE = join(import.meta.dirname, '../../fixtures/data-v1')
const PAGE = { offset: 0, limit: 100 }
const LABEL = { 'backup.json': '{"version":1,"data":{"madeAt":"2027-01-01T00:00:00.000Z"}}' }

function fullFolder() {
  const dir = newFolder()
  cpSync(FIXTURE, dir, { recursive: true })
  return dir
}

const filesIn = (dir) =>
  Object.fromEntries(
    readdirSync(dir, { recursive: true }).map((name) => [
      name,
      statSync(join(dir, name)).isFile() && readFileSync(join(dir, name), 'base64'),
    ]),
  )

const everything = ({ ask }) =>
  Promise.all([
    ...['settings.get', 'friends.list', 'packs.list', 'daily.list', 'problems.list'].map((name) => ask(name)),
    ...['holymoly', 'race', 'cup'].map((game) => ask('results.list', { ...PAGE, game })),
    ask('gallery.list', { limit: 100 }),
    ask('wins.list', { ...PAGE, game: 'holymoly' }),
    ...['saves.get', 'rankings.best'].map((name) => ask(name, { game: 'friendspang' })),
  ])

async function archiveOf(files) {
  const tar = pack()
  for (const [name, content] of Object.entries(files)) tar.entry({ name }, content)
  tar.finalize()
  return gzipSync(await buffer(tar))
}

it('carries all the data to another computer, and keeps what it replaces', async () => {
  const from = await openOwner(fullFolder())
  await from.ask('settings.change', { volume: 10 })
  const to = await openOwner()
  await to.ask('daily.start', { game: '2048', day: '2026-05-05' })
  writeFileSync(join(to.dataDir, 'notes.json'), 'not ours')

  expect(await check(to, await backUp(from))).toEqual({ madeAt: '2027-01-01T00:00:00.000Z' })
  expect(await to.ask('daily.list')).toHaveLength(1)
  await to.ask('backup.restore')
  const expected = await everything(from)
  expect(expected).not.toContain(undefined)
  expect(await everything(to)).toEqual(expected)
  for (const folder of ['pictures', 'runs', 'images'])
    expect(filesIn(join(to.dataDir, folder))).toEqual(filesIn(join(FIXTURE, folder)))
  expect(readFileSync(join(to.dataDir, 'before-restore/daily.json'), 'utf8')).toContain('2026-05-05')
  expect(readFileSync(join(to.dataDir, 'notes.json'), 'utf8')).toBe('not ours')

  await to.close()
  expect(await everything(await openOwner(to.dataDir))).toEqual(expected)
})

it('restores a backup of format version 1', async () => {
  const owner = await openOwner()
  await check(owner, readFileSync(join(FIXTURE, '../backup-v1.oraksil')))
  await owner.ask('backup.restore')
  expect(await everything(owner)).toEqual(await everything(await openOwner(fullFolder())))
})

it('names what is wrong with a bad backup, and changes nothing', async () => {
  const owner = await openOwner(fullFolder())
  const good = await backUp(owner)
  const before = filesIn(owner.dataDir)
  const cases = [
    [Buffer.alloc(0), 'notBackup'],
    [Buffer.from('BEGIN:VCARD\n'.repeat(5000)), 'notBackup'],
    [gzipSync('x'.repeat(5000)), 'notBackup'],
    [await archiveOf({ 'photo.jpg': 'x' }), 'notBackup'],
    [good.subarray(0, good.length / 2), 'damaged'],
    [good.subarray(0, -1), 'damaged'],
    [await archiveOf({ ...LABEL, 'rankings.json': '{"version":1,"data":[]}' }), 'damaged'],
    [await archiveOf({ ...LABEL, 'runs/../../escaped.json': '{}' }), 'damaged'],
    [await archiveOf({ ...LABEL, 'rankings.json': '{"version":99}' }), 'newer'],
    [await archiveOf({ 'backup.json': '{"version":3}' }), 'newer'],
  ]
  for (const [index, [file, fault]] of cases.entries()) {
    expect(await check(owner, file), `case ${index}`).toEqual({ fault })
    expect(await owner.arcade.call('backup.restore', null)).toMatchObject({ ok: false })
  }
  const luck = seededRandom('flips')
  for (let flip = 0; flip < 20; flip++) {
    const file = Buffer.from(good)
    // Past gzip's header, which no checksum covers and nothing reads.
    file[10 + below(luck, file.length - 20)] ^= 0xff
    // A copy from another distance within a run of zeros gives the very same archive.
    if (!('fault' in (await check(owner, file)))) expect(gunzipSync(file)).toEqual(gunzipSync(good))
  }
  expect(filesIn(owner.dataDir)).toEqual(before)
})

it('does not restore under a party, and leaves no trace of a backup that is put aside', async () => {
  const owner = await openOwner(fullFolder())
  const before = filesIn(owner.dataDir)
  await owner.ask('party.start')
  await check(owner, await backUp(owner))
  expect(await owner.arcade.call('backup.restore', null)).toEqual({ ok: false, error: 'End the party first.' })
  await owner.ask('backup.discard')
  expect(filesIn(owner.dataDir)).toEqual(before)
})

it.each([
  ['restore-accepted', []],
  ['restore-moving-in', ['matches.json', 'runs']],
])('finishes a restore that was cut short as %s', async (stage, alreadyMoved) => {
  const dir = newFolder()
  cpSync(FIXTURE, join(dir, stage), { recursive: true })
  for (const name of alreadyMoved) renameSync(join(dir, stage, name), join(dir, name))
  if (alreadyMoved.length === 0) mkdirSync(join(dir, 'runs/old'), { recursive: true })
  expect(await everything(await openOwner(dir))).toEqual(await everything(await openOwner(fullFolder())))
  expect([stage, 'runs/old'].map((name) => existsSync(join(dir, name)))).toEqual([false, false])
})
