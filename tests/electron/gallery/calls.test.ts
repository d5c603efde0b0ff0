import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { POSTER_IDS } from '../../../shared/protocol/gallery'
import { openOwner } from '../../support/arcade'
import { pngOf, withParty, withThumbnails } from '../../support/collections'
import { newFolder } from '../../support/folders'

async function openGallery(dataDir = withParty(newFolder())) {
  const owner = await openOwner(dataDir)
  return {
    ...owner,
    ids: async () => (await owner.ask('gallery.list', { limit: 100 })).exhibits.map(({ id }) => id),
    add: (image) => owner.ask('gallery.add', { name: 'sea.jpg', image, thumbnail: pngOf(0, 4, 4) }),
    own: async () => (await owner.ask('gallery.list', { limit: 100 })).exhibits.filter(({ kind }) => kind === 'image'),
    files: (folder) => readdirSync(join(dataDir, folder)),
  }
}

it('hangs every stored drawing, newest first, before the posters', async () => {
  const { ask, ids } = await openGallery()
  expect(await ids()).toEqual(['classic-2', 'classic-1', 'shuffle-2', 'shuffle-1', ...POSTER_IDS])
  expect((await ask('gallery.list', { limit: 100 })).exhibits[3]).toMatchObject({ caption: { en: 'popcorn' } })
  expect(await ask('pictures.get', { id: 'shuffle-1' })).toMatchObject({ titles: ['브이'], artists: { length: 4 } })
})

it('keeps an image byte for byte, and once however often it is added', async () => {
  const { ask, add, own, files } = await openGallery()
  expect([...(await Promise.all([add(pngOf(1)), add(pngOf(1))])).sort(), await add(pngOf(1))]).toEqual([
    'added',
    'known',
    'known',
  ])
  const [{ file, thumbnail }] = await own()
  expect(files('images').sort()).toEqual([file, thumbnail].sort())
  expect(await ask('images.get', { file })).toEqual(pngOf(1))
})

it('refuses what is no image, and gives out nothing but images', async () => {
  const { arcade, add, own } = await openGallery()
  for (const text of ['', 'hello', '<svg xmlns="http://www.w3.org/2000/svg"/>'])
    expect(await add(Buffer.from(text))).toBe('notAnImage')
  expect(await own()).toEqual([])
  expect(await arcade.call('images.get', { file: '../matches.json' })).toMatchObject({ ok: false })
})

it.each([
  ['lost', (path) => rmSync(path)],
  ['damaged', (path) => writeFileSync(path, 'oops')],
])('writes an image again whose files were %s, whether or not it was deleted since', async (_, spoil) => {
  const { ask, add, own, files, dataDir } = await openGallery()
  await add(pngOf(1))
  for (const isDeleted of [false, true]) {
    for (const file of files('images')) spoil(join(dataDir, 'images', file))
    if (isDeleted) await ask('gallery.delete', (await own())[0])
    expect(await add(pngOf(1))).toBe('added')
    const [{ file, thumbnail }, ...others] = await own()
    expect([await ask('images.get', { file }), await ask('images.get', { file: thumbnail })]).toEqual([
      pngOf(1),
      pngOf(0, 4, 4),
    ])
    expect([others, files('images').length, await ask('deleted.list')]).toEqual([[], 2, []])
  }
})

it.each([
  ['POPCORN', ['shuffle-1']],
  ['팝콘', ['shuffle-1']],
  ['팝코', ['shuffle-1']],
  ['팝ㅋ', ['shuffle-1']],
  ['holy moly popcorn', ['shuffle-1']],
  ['popcorn nobody', []],
  ['sea', [expect.any(String)]],
  ['ghost', ['poster-ghosts']],
])('finds “%s” by word, game, file name or title', async (search, ids) => {
  const { ask, add } = await openGallery()
  await add(pngOf(1))
  const names = { holymoly: 'HolyMoly', 'poster-ghosts': 'Ghosts' }
  const { total, exhibits } = await ask('gallery.list', { search, names, limit: 100 })
  expect([total, exhibits.map(({ id }) => id)]).toEqual([ids.length, ids])
})

it('gives a page of any length as the start of the whole list, with a restored image back in its place', async () => {
  const { ask, ids } = await openGallery(withThumbnails(withParty(newFolder()), 40))
  const before = await ids()
  await ask('gallery.delete', { id: '3' })
  expect(await ask('gallery.list', { limit: 1 })).toMatchObject({ total: before.length - 1 })
  await ask('deleted.restore', { id: (await ask('deleted.list'))[0].id })
  for (let limit = 1; limit <= before.length; limit++) {
    const { total, exhibits } = await ask('gallery.list', { limit })
    expect([total, exhibits.map(({ id }) => id)]).toEqual([before.length, before.slice(0, limit)])
  }
})
