import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { DOCUMENTS } from '../../../electron/store/layout'
import { openOwner } from '../../support/arcade'
import { backUp, check } from '../../support/backups'
import { folderWith, newFolder } from '../../support/folders'
import { manyEntries, readData, writeData } from '../../support/saves'

const FIXTURE = join(import.meta.dirname, '../../fixtures/data-v1')

const rankingsOf = (entries) => ({ entries, clearedWins: [] })

async function openAndClose(dir) {
  const owner = await openOwner(dir)
  const problems = await owner.ask('problems.list')
  await owner.close()
  return problems
}

it.each([
  ['rankings', 'entries', (row) => ({ ...row, score: 1.5 })],
  ['friends', 'friends', (row) => ({ ...row, nickname: undefined })],
  ['gallery', 'images', () => null],
  ['daily', null, () => 7],
  ['packs', null, (row) => ({ ...row, id: '../x' })],
])('keeps every good row of %s, and sets the bad ones aside and counts them', async (name, key, spoil) => {
  const { file, format } = DOCUMENTS[name]
  const [good, data] = [readData(FIXTURE, file), readData(FIXTURE, file)]
  const rows = key ? data[key] : data
  const bad = spoil(rows[0])
  rows.unshift(bad)
  rows.push(bad)
  const dir = folderWith({ [file]: data, [`${file}.bak`]: data })

  const problems = (await openAndClose(dir)).filter((problem) => problem.file === file)
  expect(problems).toMatchObject([{ kind: 'badRows', count: 2 }])
  expect(readData(dir, file)).toMatchObject(format.schema.parse(good))
  expect(readData(dir, problems[0].detail).rows.map(({ row }) => row)).toEqual([bad, bad])
  expect(await openAndClose(dir)).toEqual([])
})

it('loses only the one word of a pack, and only the one setting', async () => {
  const [packs, settings] = ['packs.json', 'settings.json'].map((file) => readData(FIXTURE, file))
  const spoilt = [{ ...packs[0], words: [{ ko: 1 }, ...packs[0].words] }]
  const { ask } = await openOwner(
    folderWith({ 'packs.json': spoilt, 'settings.json': { ...settings, name: 'Kept', volume: 'loud' } }),
  )
  expect(await ask('packs.get', packs[0])).toEqual(packs[0])
  expect(await ask('settings.get')).toMatchObject({ name: 'Kept', volume: 70 })
})

it('keeps a good row that only the damaged file has, and takes the copy where that has more', async () => {
  const [a, b, c] = manyEntries(3)
  const stored = async (file, copy) => {
    const dir = folderWith({ 'rankings.json': rankingsOf(file), 'rankings.json.bak': rankingsOf(copy) })
    await openAndClose(dir)
    return readData(dir, 'rankings.json').entries
  }
  expect(await stored([a, { ...b, score: 1.5 }, c], [a])).toEqual([a, c])
  expect(await stored([a, { ...b, score: 1.5 }], [a, b])).toEqual([a, b])
})

it('takes the good rows of the copy when the file is cut off', async () => {
  const [a, b] = manyEntries(2)
  const dir = folderWith({ 'rankings.json.bak': rankingsOf([a, { ...b, won: 'yes' }]) })
  writeFileSync(join(dir, 'rankings.json'), '{"version":1,"da')
  expect((await openAndClose(dir)).map(({ kind }) => kind)).toEqual(['restored', 'badRows'])
  expect(readData(dir, 'rankings.json').entries).toEqual([a])
})

it('writes over nothing while the bad rows cannot be set aside', async () => {
  const dir = folderWith({ 'rankings.json': rankingsOf([{ score: 1.5 }]) })
  const before = readFileSync(join(dir, 'rankings.json'))
  writeFileSync(join(dir, 'set-aside'), '')
  await openAndClose(dir)
  expect(readFileSync(join(dir, 'rankings.json'))).toEqual(before)
})

it('carries what was set aside in a backup', async () => {
  const dir = newFolder()
  cpSync(FIXTURE, dir, { recursive: true })
  writeData(dir, 'rankings.json', rankingsOf([{ score: 1.5 }]))
  const [from, to] = [await openOwner(dir), await openOwner()]
  await check(to, await backUp(from))
  await to.ask('backup.restore')
  const [file] = readdirSync(join(to.dataDir, 'set-aside'))
  expect(readData(to.dataDir, `set-aside/${file}`)).toMatchObject({
    file: 'rankings.json',
    rows: [{ row: { score: 1.5 } }],
  })
})
