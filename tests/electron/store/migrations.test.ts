import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { readData, writeData } from '../../support/saves'

const FIXTURES = join(import.meta.dirname, '../../fixtures')
const RELEASED = join(FIXTURES, 'data-v1')
const [MATCHES, CONTESTS] = ['matches.json', 'contests.json'].map((file) => readData(RELEASED, file))

function copyOf(fixture) {
  const dir = newFolder()
  cpSync(fixture, dir, { recursive: true })
  return dir
}

async function open(dir) {
  const { ask, close } = await openOwner(dir)
  const lists = ['holymoly', 'race', 'cup'].map((game) => ask('results.list', { game, offset: 0, limit: 100 }))
  const results = (await Promise.all(lists)).flatMap((list) => list.results.reverse())
  const problems = await ask('problems.list')
  await close()
  return { results, problems }
}

const oldFilesIn = (dir) => readdirSync(dir).filter((name) => /^(matches|contests)\.json(\.bak)?$/.test(name))
const withoutRole = (place) => ({ ...place, role: undefined })

function expectWhole(results) {
  const byId = new Map(results.map((result) => [result.id, result]))
  expect(results).toHaveLength(MATCHES.length + CONTESTS.length)
  for (const match of MATCHES) {
    const { places, detail, pictures, ...heading } = byId.get(match.id)
    const result = { ...detail, players: places.map(withoutRole) }
    expect({ ...heading, result, pictureIds: pictures.map(({ id }) => id) }).toEqual(match)
  }
  for (const contest of CONTESTS) {
    const {
      id,
      partyId,
      finishedAt,
      game,
      places,
      detail,
      rounds = [{ ...detail, players: places }],
    } = byId.get(contest.id)
    expect({ id, partyId, finishedAt, kind: game, players: places, rounds }).toEqual(contest)
  }
}

it('moves every released match, race and Cup, whole, to a file of its own, once', async () => {
  const dir = copyOf(RELEASED)
  const first = await open(dir)
  expectWhole(first.results)
  expect([first.problems, oldFilesIn(dir)]).toEqual([[], []])
  expect(await open(dir)).toEqual(first)
})

it('opens, whole, the results of format version 1', async () => {
  const dir = copyOf(join(FIXTURES, 'results-v1'))
  expectWhole((await open(dir)).results)
})

it.each([
  ['with some files written and no rows', ['results.json', 'results.json.bak', `results/${MATCHES[0].id}.json`]],
  ['with all written and the old files still there', []],
])('finishes a migration that was cut short %s', async (_, unwritten) => {
  const dir = copyOf(RELEASED)
  await open(dir)
  for (const file of unwritten) rmSync(join(dir, file), { force: true })
  for (const file of ['matches.json', 'contests.json']) cpSync(join(RELEASED, file), join(dir, file))
  expectWhole((await open(dir)).results)
  expect(oldFilesIn(dir)).toEqual([])
})

it('keeps the old files for as long as the new ones cannot be written', async () => {
  const dir = copyOf(RELEASED)
  writeFileSync(join(dir, 'results'), '')
  expect((await open(dir)).problems).not.toEqual([])
  expect(readData(dir, 'matches.json')).toEqual(MATCHES)
  rmSync(join(dir, 'results'))
  expectWhole((await open(dir)).results)
})

it('sets a bad old row aside, and moves the good ones', async () => {
  const dir = copyOf(RELEASED)
  const bad = { ...MATCHES[0], id: 'bad', finishedAt: 'yesterday' }
  writeData(dir, 'matches.json', [bad, ...MATCHES])
  const { results, problems } = await open(dir)
  expectWhole(results)
  expect(readData(dir, problems[0].detail).rows).toMatchObject([{ row: bad }])
})

it('moves the last good copy of a damaged old file', async () => {
  const dir = copyOf(RELEASED)
  cpSync(join(dir, 'matches.json'), join(dir, 'matches.json.bak'))
  writeFileSync(join(dir, 'matches.json'), '{"version":1,"da')
  expectWhole((await open(dir)).results)
})

it('leaves alone an old file of a version that it does not know', async () => {
  const dir = copyOf(RELEASED)
  const newer = '{"version":2,"data":{}}'
  writeFileSync(join(dir, 'matches.json'), newer)
  await open(dir)
  expect([readFileSync(join(dir, 'matches.json'), 'utf8'), existsSync(join(dir, 'contests.json'))]).toEqual([
    newer,
    false,
  ])
})
