import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { manyEntries, readData, writeData } from '../../support/saves'
import { finishedRun } from '../../support/solo'

const TABLE = { game: 'friendspang', mode: 'blitz', assisted: false, offset: 0, limit: 10 }

function openWith(changes) {
  const dataDir = newFolder()
  const entries = manyEntries(changes.length).map((entry, index) => ({ ...entry, ...changes[index] }))
  writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
  return openOwner(dataDir)
}

const places = (rows) => rows.map(({ place }) => place)

it('gives equal scores one place, across pages too', async () => {
  const { ask } = await openWith([9, 5, 9, 5, 5, 1].map((score) => ({ score })))
  expect(places((await ask('rankings.list', TABLE)).entries)).toEqual([1, 1, 3, 3, 3, 6])
  expect(places((await ask('rankings.list', { ...TABLE, offset: 4 })).entries)).toEqual([3, 6])
})

it.each([
  ['equals the best shares first place, and is no new best', 0, { entry: { place: 1 }, row: 12, isBest: false }],
  ['beats the best is a new best', -1, { entry: { place: 1 }, row: 0, isBest: true }],
])('a score that %s', async (_, lead, expected) => {
  const { run, summary } = finishedRun('tie')
  const { ask } = await openWith(Array.from({ length: 12 }, () => ({ score: summary.score + lead })))
  expect(await ask('runs.finish', run)).toMatchObject(expected)
})

it('gives equal wins one place', async () => {
  const dataDir = newFolder()
  writeData(dataDir, 'matches.json', readData(join(import.meta.dirname, '../../fixtures/data-v1'), 'matches.json'))
  const { ask } = await openOwner(dataDir)
  expect(places((await ask('wins.list', { game: 'holymoly', offset: 0, limit: 10 })).people)).toEqual([1, 1, 3, 3])
  expect(places((await ask('wins.list', { game: 'holymoly', offset: 1, limit: 10 })).people)).toEqual([1, 3, 3])
})

it('ranks each length of race apart, and opens on the last one raced', async () => {
  const { ask } = await openWith([60, 5, 60, 30].map((seconds, score) => ({ origin: 'race', seconds, score })))
  const table = (seconds) => ask('rankings.list', { ...TABLE, origin: 'race', seconds })
  expect(await table()).toMatchObject({ total: 1, seconds: 30, lengths: [5, 30, 60] })
  expect(await table(60)).toMatchObject({
    entries: [
      { score: 2, place: 1 },
      { score: 0, place: 2 },
    ],
  })
  expect(await table(45)).toMatchObject({ seconds: 30 })
})
