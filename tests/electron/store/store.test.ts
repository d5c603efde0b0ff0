import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { findExhibits } from '../../../electron/gallery/search'
import { openStore } from '../../../electron/store/store'
import { manualClock } from '../../support/clock'
import { finishedMatch } from '../../support/finished-match'
import { newFolder } from '../../support/folders'

async function open(dir) {
  const clock = manualClock()
  const store = await openStore(dir, clock, () => undefined)
  let closing
  const close = () => (closing ??= store.close())
  onTestFinished(close)
  return { ...store, clock, close }
}

async function folderWithMatch() {
  const dir = newFolder()
  const store = await open(dir)
  await store.results.put(finishedMatch('first'), 'party')
  await store.close()
  return { dir, file: join(dir, 'results.json') }
}

const ids = (store) => store.results.rows.map((row) => row.id)

it('keeps settings, matches and pictures through a restart, each picture in a file of its own', async () => {
  const dir = join(newFolder(), 'not yet made')
  const match = finishedMatch('m')
  const store = await open(dir)
  await store.settings.update((settings) => (settings.language = 'ko'))
  expect(await store.results.put(match, 'party')).toBe(true)
  await store.close()

  const again = await open(dir)
  expect(again.settings.data.language).toBe('ko')
  const heading = { id: 'm', partyId: 'party', game: 'holymoly', finishedAt: '2027-01-01T00:00:00.000Z' }
  const { strokes, ...picture } = match.pictures[0]
  expect(again.results.rows).toMatchObject([{ ...heading, names: ['A', 'B', 'C', 'D'] }])
  expect(await again.results.get('m')).toEqual({
    ...heading,
    places: match.places,
    detail: match.detail,
    pictures: [{ id: 'm-1', by: ['B'], ...picture }],
  })
  const drawnBy = async (search) => (await findExhibits(again, { search, kind: 'drawing', limit: 1 })).total
  expect([await drawnBy('B'), await drawnBy('D')]).toEqual([1, 0])
  expect(await again.pictures.get('m-1')).toEqual(strokes)
  expect(readdirSync(join(dir, 'pictures'))).toEqual(['m-1.json'])
  expect(again.problems.list()).toEqual([])
})

it('opens, whole, a folder written in format version 1', async () => {
  const dir = newFolder()
  const fixture = join(import.meta.dirname, '../../fixtures/data-v1')
  cpSync(fixture, dir, { recursive: true })
  const stored = (file) => JSON.parse(readFileSync(join(fixture, file), 'utf8')).data
  const store = await open(dir)
  expect(store.settings.data).toEqual({ ...stored('settings.json'), explained: [], met: [], music: 50 })
  for (const id of stored('matches.json').flatMap((match) => match.pictureIds)) {
    expect(await store.pictures.get(id)).toEqual(stored(`pictures/${id}.json`))
  }
  expect([store.friends.data, store.gallery.data]).toEqual([
    stored('friends.json'),
    { ...stored('gallery.json'), sketches: [] },
  ])
  expect(store.packs.data).toEqual(stored('packs.json'))
  expect(store.daily.data).toEqual(stored('daily.json'))
  expect(await store.images.get(store.friends.data.friends[1].photo)).not.toBeNull()
  expect(store.problems.list()).toEqual([])
})

it('loses none of many changes made at once, even if closed straight away', async () => {
  const dir = newFolder()
  const store = await open(dir)
  const added = Array.from({ length: 30 }, (_, index) => `m${index}`)
  for (const id of added) void store.results.put(finishedMatch(id), 'party')
  await store.close()
  expect(ids(await open(dir))).toEqual(added)
})

it('lists results in the order in which they ended, though the later has less to write', async () => {
  const { dir } = await folderWithMatch()
  const store = await open(dir)
  void store.results.put(finishedMatch('round'), 'party')
  void store.results.put({ ...finishedMatch('cup'), pictures: [] }, 'party')
  await store.close()
  expect(ids(await open(dir))).toEqual(['first', 'round', 'cup'])
})

it('reads a file that an editor saved with a byte order mark', async () => {
  const { dir, file } = await folderWithMatch()
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}\r\n`)
  const store = await open(dir)
  expect([ids(store), store.problems.list()]).toEqual([['first'], []])
})

describe('a damaged file', () => {
  it.each([
    ['empty', () => ''],
    ['cut off', (text) => text.slice(0, 100)],
    ['an empty object', () => '{}'],
    ['of the wrong shape', (text) => text.replace('"names":[', '"names":[1,')],
    ['not UTF-8', (text) => Buffer.from(text, 'utf16le')],
  ])('that is %s is set aside, and the last good copy loaded', async (_, damage) => {
    const { dir, file } = await folderWithMatch()
    const good = readFileSync(file, 'utf8')
    writeFileSync(file, damage(good))

    const store = await open(dir)
    expect(ids(store)).toEqual(['first'])
    expect(store.problems.list()).toMatchObject([{ kind: 'restored', file: 'results.json' }])
    expect(readFileSync(join(dir, store.problems.list()[0].detail))).toEqual(Buffer.from(damage(good)))
    await store.close()
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(JSON.parse(good))
  })

  it('with no good copy starts afresh, and both are kept', async () => {
    const { dir, file } = await folderWithMatch()
    for (const path of [file, `${file}.bak`]) writeFileSync(path, 'oops')
    const store = await open(dir)
    expect([ids(store), store.problems.list()]).toMatchObject([[], [{ kind: 'reset' }]])
    expect(readdirSync(dir).filter((name) => name.includes('damaged'))).toHaveLength(2)
    expect(await store.results.put(finishedMatch('second'), 'party')).toBe(true)
  })

  it('that is a picture costs only that picture', async () => {
    const { dir } = await folderWithMatch()
    writeFileSync(join(dir, 'pictures/first-1.json'), '{"version":1,"data":[{')
    const store = await open(dir)
    expect(await store.pictures.get('first-1')).toBeNull()
    expect([ids(store), store.problems.list()]).toMatchObject([
      ['first'],
      [{ kind: 'reset', file: 'pictures/first-1.json' }],
    ])
  })
})

it('never overwrites data from a newer version, nor its copy', async () => {
  const { dir, file } = await folderWithMatch()
  const newer = '{"version":2,"data":{"anything":"else"}}'
  writeFileSync(file, newer)
  const copy = readFileSync(`${file}.bak`, 'utf8')

  const store = await open(dir)
  expect(store.problems.list()).toMatchObject([{ kind: 'newer', file: 'results.json' }])
  expect(await store.results.put(finishedMatch('second'), 'party')).toBe(false)
  expect(ids(store)).toEqual(['second'])
  await store.close()
  expect([readFileSync(file, 'utf8'), readFileSync(`${file}.bak`, 'utf8')]).toEqual([newer, copy])
})

it('leaves alone a file that it cannot read', async () => {
  const dir = newFolder()
  mkdirSync(join(dir, 'settings.json'))
  const store = await open(dir)
  expect(store.problems.list()).toEqual([{ kind: 'unreadable', file: 'settings.json', detail: 'EISDIR' }])
  expect(await store.settings.update((settings) => (settings.muted = true))).toBe(false)
})

describe('a failed write', () => {
  /** A file where the pictures' folder should be. */
  async function blockedStore() {
    const dir = newFolder()
    writeFileSync(join(dir, 'pictures'), '')
    const store = await open(dir)
    const saved = store.results.put(finishedMatch('m'), 'party')
    await vi.waitFor(() => expect(store.clock.timerCount).toBe(1), 10_000)
    return { dir, store, saved, unblock: () => rmSync(join(dir, 'pictures')) }
  }

  it('is shown and retried, and no row is written before its picture', async () => {
    const { dir, store, saved, unblock } = await blockedStore()
    expect(store.problems.list()).toMatchObject([{ kind: 'writeFailed', file: 'pictures/m-1.json' }])
    expect(existsSync(join(dir, 'results.json'))).toBe(false)
    expect(await store.settings.update((settings) => (settings.muted = true))).toBe(true)

    unblock()
    store.clock.advanceToTimer()
    expect(await saved).toBe(true)
    expect(store.problems.list()).toEqual([])
  })

  it('gets one last try on closing', async () => {
    const { dir, store, unblock } = await blockedStore()
    unblock()
    await store.close()
    expect(ids(await open(dir))).toEqual(['m'])
  })

  it('does not hold up closing', async () => {
    const { store, saved } = await blockedStore()
    await store.close()
    expect([await saved, store.clock.timerCount]).toEqual([false, 0])
  })
})

it('refuses a second store on the same folder, by any path, until the first closes', async () => {
  const dir = newFolder()
  const alias = join(newFolder(), 'alias')
  symlinkSync(dir, alias, 'junction')
  const first = await open(dir)
  await expect(open(alias)).rejects.toThrow('Another Oraksil is using')
  await first.close()
  expect(ids(await open(alias))).toEqual([])
})
