import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { backUp, check } from '../../support/backups'
import { pngOf, vCard } from '../../support/collections'
import { newFolder } from '../../support/folders'
import { readData, writeData } from '../../support/saves'

const FIXTURE = join(import.meta.dirname, '../../fixtures/data-v1')
const PAGE = { offset: 0, limit: 100 }
const DAY_MS = 24 * 60 * 60 * 1000

/** Something of every kind, and nothing deleted. */
function fullFolder() {
  const dir = newFolder()
  cpSync(FIXTURE, dir, { recursive: true })
  for (const file of ['friends.json', 'gallery.json']) writeData(dir, file, { ...readData(dir, file), bin: [] })
  return dir
}

async function everything({ ask }) {
  const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id))
  return {
    friends: byId(await ask('friends.list')),
    gallery: (await ask('gallery.list', { limit: 100 })).exhibits,
    packs: await Promise.all((await ask('packs.list')).map(({ id }) => ask('packs.get', { id }))),
    score: await ask('rankings.latest', {}),
    wins: await ask('wins.list', { ...PAGE, game: 'holymoly' }),
  }
}

async function deleteOneOfEach(owner) {
  const { friends, gallery, packs, score, wins } = await everything(owner)
  const pictures = ['image', 'drawing', 'poster'].map((kind) => gallery.find((each) => each.kind === kind))
  const calls = [
    ['friends.delete', friends.find(({ photo }) => photo)],
    ...pictures.map((picture) => ['gallery.delete', picture]),
    ['packs.delete', packs[0]],
    ['rankings.delete', score],
    ['wins.delete', { ...wins.people[0], game: 'holymoly' }],
  ]
  for (const [name, input] of calls) expect(await owner.ask(name, input)).toBe(true)
}

async function restoreAll({ ask }) {
  return Promise.all((await ask('deleted.list')).map(({ id }) => ask('deleted.restore', { id })))
}

const filesIn = (dir) => ['images', 'pictures', 'runs'].flatMap((folder) => readdirSync(join(dir, folder))).length

it('keeps something of every kind for 30 days, through an import, a restart and a backup', async () => {
  const first = await openOwner(fullFolder())
  const [before, files] = [await everything(first), filesIn(first.dataDir)]
  await deleteOneOfEach(first)
  for (const [key, now] of Object.entries(await everything(first))) expect(now).not.toEqual(before[key])
  await first.ask('friends.import', { bytes: Buffer.from('not contacts') })

  const second = await openOwner()
  await check(second, await backUp(first))
  second.clock.advance(30 * DAY_MS - 1)
  await second.ask('backup.restore')
  const listed = await second.ask('deleted.list')
  expect(listed.map(({ summary, daysLeft }) => `${summary.kind} ${daysLeft}`)).toEqual(
    ['wins', 'score', 'pack', 'picture', 'picture', 'picture', 'friend'].map((kind) => `${kind} 1`),
  )
  expect(await restoreAll(second)).toEqual(Array(7).fill('restored'))
  expect([await everything(second), filesIn(second.dataDir), await second.ask('deleted.list')]).toEqual([
    before,
    files,
    [],
  ])
})

it.each(['after 30 days', 'on request'])('erases things and their files %s', async (when) => {
  const first = await openOwner(fullFolder())
  const files = filesIn(first.dataDir)
  if (when === 'after 30 days') first.clock.advance(-30 * DAY_MS)
  await deleteOneOfEach(first)
  if (when === 'on request')
    await first.ask('deleted.erase', { ids: (await first.ask('deleted.list')).map(({ id }) => id) })
  const after = await everything(first)
  await first.close()
  const second = await openOwner(first.dataDir)
  expect([await second.ask('deleted.list'), await everything(second)]).toEqual([[], after])
  await second.close()
  expect([readData(first.dataDir, 'deleted.json'), filesIn(first.dataDir)]).toEqual([[], files - 5])
})

it('erases nothing that a crash left both in its collection and in the list', async () => {
  const first = await openOwner(fullFolder())
  const [before, dir] = [await everything(first), fullFolder()]
  first.clock.advance(-30 * DAY_MS)
  await deleteOneOfEach(first)
  cpSync(join(first.dataDir, 'deleted.json'), join(dir, 'deleted.json'))
  const second = await openOwner(dir)
  expect(await everything(second)).toEqual(before)
  await second.close()
  expect([readData(dir, 'deleted.json'), filesIn(dir)]).toEqual([[], filesIn(FIXTURE)])
})

it('takes over what version 1.0 had deleted and not yet erased', async () => {
  const dir = fullFolder()
  const before = await openOwner(dir).then((owner) => everything(owner).finally(owner.close))
  const [book, gallery] = [readData(dir, 'friends.json'), readData(dir, 'gallery.json')]
  writeData(dir, 'friends.json', { ...book, friends: [], bin: book.friends })
  writeData(dir, 'gallery.json', { ...gallery, bin: before.gallery.map(({ id }) => id) })
  await (await openOwner(dir)).close()
  const owner = await openOwner(dir)
  expect([await owner.ask('friends.list'), (await owner.ask('gallery.list', { limit: 100 })).exhibits]).toEqual([
    [],
    [],
  ])
  await restoreAll(owner)
  expect(await everything(owner)).toEqual(before)
})

describe('restoring a friend who was added again', () => {
  const PAT = { name: 'Pat Example', nickname: 'Patty', phones: ['555-0100'], photo: pngOf(1) }

  it.each([
    [
      'from a file',
      ({ ask }) =>
        ask('friends.import', { bytes: Buffer.from(vCard('FN:pat example', 'TEL:555-0100', 'TEL:555-0111')) }),
      2,
    ],
    ['with no number', ({ ask }) => ask('friends.save', { name: 'Pat Example', nickname: '', phones: [] }), 1],
    [
      'under their name in games',
      ({ ask }) => ask('friends.save', { name: 'Patty', nickname: 'Patty', phones: [] }),
      1,
    ],
  ])('%s makes one friend, with all that either had', async (_, addAgain, numbers) => {
    const owner = await openOwner()
    await owner.ask('friends.delete', await owner.ask('friends.save', PAT))
    await addAgain(owner)
    expect(await restoreAll(owner)).toEqual(['merged'])
    const people = (await owner.ask('friends.list')).slice(8)
    expect(people).toMatchObject([
      { name: expect.stringMatching(/pat example/i), nickname: 'Patty', phones: { length: numbers } },
    ])
    expect(existsSync(join(owner.dataDir, 'images', people[0].photo))).toBe(true)
  })

  it('does not take a namesake with another number for them', async () => {
    const owner = await openOwner()
    await owner.ask('friends.delete', await owner.ask('friends.save', PAT))
    await owner.ask('friends.save', { ...PAT, phones: ['555-0199'] })
    expect([await restoreAll(owner), (await owner.ask('friends.list')).length]).toEqual([['restored'], 10])
  })
})

it('lets no two packs have one name, when one is saved or restored', async () => {
  const { ask } = await openOwner()
  const first = await ask('packs.save', { name: 'Week 3', text: 'kite' })
  expect(await ask('packs.save', { name: 'week ３', text: 'plum' })).toBe('nameTaken')
  expect(await ask('packs.save', { ...first, name: 'Week 3', text: 'kite, pear' })).toEqual(first)
  await ask('packs.delete', first)
  await ask('packs.save', { name: 'Week 3', text: 'plum' })
  expect(await restoreAll({ ask })).toEqual(['renamed'])
  expect(await ask('packs.list')).toMatchObject([
    { name: 'Week 3', count: 1 },
    { name: 'Week 3 (2)', count: 2 },
  ])
})
