import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { pngOf, vCard, withParty } from '../../support/collections'
import { newFolder } from '../../support/folders'
import { manyEntries, writeData } from '../../support/saves'

async function openBook(dataDir) {
  const owner = await openOwner(dataDir)
  const list = () => owner.ask('friends.list')
  return {
    ...owner,
    list,
    /** Those after the eight characters. */
    people: async () => (await list()).slice(8).map(({ name, phones }) => [name, ...phones]),
    save: (friend) => owner.ask('friends.save', { nickname: '', phones: [], ...friend }),
    take: (...cards) => owner.ask('friends.import', { bytes: Buffer.from(cards.join('')) }),
    photoFiles: () => readdirSync(join(owner.dataDir, 'images')),
  }
}
const photoLine = (tint) => `PHOTO;ENCODING=b:${pngOf(tint).toString('base64')}`

it('starts with our eight characters, who stay away once deleted', async () => {
  const book = await openBook()
  const first = structuredClone(await book.list())
  expect(new Set(first.map(({ character }) => character)).size).toBe(8)
  for (const { id, phones } of first) {
    expect(phones).toEqual([expect.stringMatching(/^555-01\d\d$/)])
    await book.ask('friends.delete', { id })
  }
  await book.close()
  expect(await (await openBook(book.dataDir)).list()).toEqual([])
})

it('adds and edits a friend, keeping one photo at a time', async () => {
  const book = await openBook()
  const { id } = await book.save({ name: ' Pat ', phones: ['555-0120', '', '5550120'], photo: pngOf(1) })
  await book.save({ id, name: 'Pat E.', phones: ['555-0120'], photo: pngOf(2) })
  await book.save({ id, name: 'Pat Example', phones: ['555-0120'] })
  const { photo } = (await book.list()).at(-1)
  expect([await book.people(), book.photoFiles()]).toEqual([[['Pat Example', '555-0120']], [photo]])
  expect(await book.ask('images.get', { file: photo })).toEqual(pngOf(2))
  await book.save({ id, name: 'Pat Example', photo: null })
  expect(book.photoFiles()).toEqual([])
})

it('refuses a blank name, a twin and a photo that is none', async () => {
  const book = await openBook()
  await book.save({ name: 'Pat', phones: ['555-0120'] })
  expect(await book.save({ name: '\u3164' })).toBeUndefined()
  expect(await book.save({ name: 'PAT', phones: ['555 0120'] })).toBe('twin')
  expect(await book.save({ name: 'Kit', photo: Buffer.from('<svg/>') })).toBe('notAnImage')
  expect(await book.people()).toHaveLength(1)
})

it('takes a photo again from a card when its file has been lost', async () => {
  const book = await openBook()
  await book.take(vCard('FN:Pat', photoLine(1)))
  rmSync(join(book.dataDir, 'images'), { recursive: true })
  expect(await book.take(vCard('FN:Pat', photoLine(1)))).toMatchObject({ updated: 1 })
  expect(await book.ask('images.get', { file: (await book.list()).at(-1).photo })).toEqual(pngOf(1))
})

describe('importing', () => {
  const NAMESAKES = [
    vCard('FN:김민수', 'TEL:010-0000-0021', photoLine(1)),
    vCard('FN:김민수', 'TEL:010-0000-0022'),
    vCard('FN:김민수'),
  ]

  it('keeps namesakes apart and adds nobody twice, even from two imports at once', async () => {
    const book = await openBook()
    const reports = await Promise.all([book.take(...NAMESAKES, NAMESAKES[0]), book.take(...NAMESAKES)])
    expect(reports).toMatchObject([
      { added: 3, known: 1 },
      { added: 0, updated: 0, known: 3 },
    ])
    expect([(await book.people()).length, book.photoFiles().length]).toEqual([3, 1])
  })

  it('fills in what a known friend lacks, whatever the country code', async () => {
    const book = await openBook()
    await book.take(vCard('FN:Pat', 'TEL:010-0000-0021'), vCard('FN:Kit'))
    const more = [
      vCard('FN:pat', 'TEL:+82 10 0000 0021', 'TEL:555-0123'),
      vCard('FN:Kit', 'TEL:1'),
      vCard('FN:Kit', 'TEL:2'),
    ]
    expect(await book.take(...more)).toMatchObject({ added: 1, updated: 2, known: 0 })
    expect(await book.take(...more)).toMatchObject({ added: 0, updated: 0, known: 3 })
    expect(await book.people()).toEqual([
      ['Pat', '010-0000-0021', '555-0123'],
      ['Kit', '1'],
      ['Kit', '2'],
    ])
  })

  it('gives the same friends from an export', async () => {
    const [from, emptied] = [await openBook(), newFolder()]
    await from.take(...NAMESAKES)
    await from.save({ name: 'Doe, "Pat"; \\n', nickname: '팻 😀', phones: ['555-0124', '555-0125'], photo: pngOf(3) })
    writeData(emptied, 'friends.json', { friends: [], bin: [], answeredPartyId: null })
    const to = await openBook(emptied)
    const [file] = await from.ask('friends.export')
    await to.take(file)
    const whole = async ({ list, ask }) =>
      Promise.all(
        (await list()).map(async (each) => ({
          ...each,
          id: '',
          photo: each.photo && (await ask('images.get', { file: each.photo })),
        })),
      )
    expect(await whole(to)).toEqual(await whole(from))
    expect(await from.take(file)).toMatchObject({ added: 0, updated: 0, known: 12 })
  })
})

describe('after a party', () => {
  it('offers its players once, less the owner and those already known', async () => {
    const book = await openBook(withParty(newFolder()))
    await book.ask('settings.change', { name: 'A' })
    await book.save({ name: 'Bea Example', nickname: 'b' })
    expect(await book.ask('friends.newcomers')).toEqual(['C', 'D'])
    await book.ask('friends.welcome', { add: true })
    expect(await book.people()).toEqual([['Bea Example'], ['C'], ['D']])
    await book.ask('friends.delete', (await book.list()).at(-1))
    expect(await book.ask('friends.newcomers')).toEqual([])
  })

  it('gives a friend’s record and drawings, by name or nickname', async () => {
    const dataDir = withParty(newFolder())
    const entries = manyEntries(3).map((entry, index) => ({ ...entry, name: 'c', score: index, assisted: index === 2 }))
    writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
    const book = await openBook(dataDir)
    const record = await book.ask('friends.record', {
      ...(await book.save({ name: 'Cy Example', nickname: 'C' })),
      limit: 3,
    })
    expect(record).toMatchObject({
      played: { holymoly: { games: 2, byRole: { human: 1 } } },
      best: [{ game: 'friendspang', score: 1 }],
    })
    expect(record.drawings).toMatchObject({ total: 4, exhibits: { length: 3 } })
    expect(await book.ask('friends.record', { id: 'gyul', limit: 3 })).toEqual({
      played: {},
      best: [],
      drawings: { total: 0, exhibits: [] },
    })
  })
})
