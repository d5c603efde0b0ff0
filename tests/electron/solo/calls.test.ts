import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { leaveSave, manyEntries, readData, readSave, writeData } from '../../support/saves'
import { finishedRun, playOn, startRun } from '../../support/solo'

const game = 'friendspang'
const list = (ask, change = {}) =>
  ask('rankings.list', { game, mode: 'blitz', assisted: false, offset: 0, limit: 100, ...change })
const scores = async (ask, change) => (await list(ask, change)).entries.map((entry) => entry.score)

function idleRun(seed, mode = 'blitz') {
  const playback = startRun(game, mode, seed)
  playback.extend(Infinity)
  return playback.run
}

it('computes the score itself, and keeps it unnamed through a restart with its replay', async () => {
  const { run, summary } = finishedRun('kept')
  const { ask, close, dataDir } = await openOwner()
  const { entry, isStored } = await ask('runs.finish', { ...run, score: 1e9 })
  expect([entry, isStored]).toMatchObject([{ score: summary.score, name: '', place: 1 }, true])
  await close()

  const again = await openOwner(dataDir)
  expect((await list(again.ask)).entries).toEqual([entry])
  expect(await again.ask('runs.get', { id: entry.id })).toEqual({ ok: true, run, summary })
})

it('ranks each mode apart, best first, and lists the earlier of a tie first', async () => {
  const { ask } = await openOwner()
  const good = finishedRun('good')
  const finished = []
  for (const run of [idleRun('z'), idleRun('a'), good.run, idleRun('m'), idleRun('c', 'classic')]) {
    finished.push((await ask('runs.finish', run)).entry)
  }
  expect(finished.map((entry) => entry.place)).toEqual([1, 1, 1, 2, 1])
  expect((await list(ask)).entries.map((entry) => entry.id)).toEqual([2, 0, 1, 3].map((index) => finished[index].id))
  expect(await list(ask, { offset: 3 })).toMatchObject({ total: 4, entries: [{ place: 2 }] })
  expect(await scores(ask, { assisted: true })).toEqual([])
  expect(await ask('rankings.best', { game })).toEqual({ blitz: good.summary.score, classic: 0 })
})

it('ranks a run once, however often it is finished', async () => {
  const { ask } = await openOwner()
  const run = idleRun('twice')
  const [{ entry }] = await Promise.all([ask('runs.finish', run), ask('runs.finish', run)])
  await ask('rankings.name', { id: entry.id, name: ' 하나 '.normalize('NFD') })
  expect((await ask('runs.finish', run)).entry).toEqual({ ...entry, name: '하나' })
  expect([(await list(ask)).total, await ask('problems.list')]).toEqual([1, []])
})

it('refuses an unfinished run, an illegal one and a bad name, and loses nothing', async () => {
  const { arcade, ask } = await openOwner()
  const { run } = playOn(startRun(game, 'blitz', 'half'), { toTick: 500 })
  await ask('saves.put', run)
  const { entry } = await ask('runs.finish', idleRun('other'))
  const errorOf = async (name, input) => (await arcade.call(name, input)).error
  expect(await errorOf('runs.finish', run)).toMatch(/not over/)
  expect(await errorOf('runs.finish', { ...idleRun('half'), actions: [[0, { tap: 0 }]] })).toMatch(/illegal/)
  for (const name of ['', '\u3164', 'x'.repeat(13)])
    expect(await errorOf('rankings.name', { id: entry.id, name })).toMatch(/Bad input/)
  expect(await errorOf('rankings.name', { id: 'nobody', name: 'A' })).toMatch(/no such entry/)
  expect([(await list(ask)).entries, (await ask('saves.get', { game })).run]).toEqual([[entry], run])
})

it('erases a deleted entry together with its run', async () => {
  const { ask, dataDir } = await openOwner()
  const [gone, kept] = [(await ask('runs.finish', idleRun('a'))).entry, (await ask('runs.finish', idleRun('b'))).entry]
  expect(await ask('rankings.delete', { id: gone.id })).toBe(true)
  expect((await list(ask)).entries).toEqual([{ ...kept, place: 1 }])
  await ask('deleted.erase', { ids: [(await ask('deleted.list'))[0].id] })
  expect(readdirSync(join(dataDir, 'runs'))).toEqual([`${kept.id}.json`])
})

describe('a save', () => {
  it('comes back after a restart, and goes when its game is finished', async () => {
    const playback = playOn(startRun(game, 'blitz', 'saved'), { toTick: 500 })
    const first = await openOwner()
    expect(await first.ask('saves.put', structuredClone(playback.run))).toBe(true)
    await first.close()
    const { ask, dataDir } = await openOwner(first.dataDir)
    expect(await ask('saves.get', { game })).toEqual({ ok: true, run: playback.run, summary: playback.summary })
    await ask('runs.finish', playOn(playback).run)
    expect([await ask('saves.get', { game }), readSave(dataDir)]).toEqual([null, null])
  })

  it('from newer rules is reported and left alone', async () => {
    const run = { ...idleRun('future'), rulesVersion: 2 }
    const { ask, dataDir } = await openOwner(leaveSave(newFolder(), run))
    expect([await ask('saves.get', { game }), readSave(dataDir)]).toMatchObject([{ cause: 'newer' }, run])
  })

  it('of a later game is kept when an earlier score is written late', async () => {
    const dataDir = leaveSave(newFolder(), { ...idleRun('earlier'), ticks: 5 })
    writeFileSync(join(dataDir, 'runs'), '')
    const { ask, clock } = await openOwner(dataDir)
    const finishing = ask('runs.finish', idleRun('earlier'))
    await vi.waitFor(() => expect(clock.timerCount).toBe(1), 10_000)
    expect(await scores(ask)).toEqual([])
    await ask('saves.start', { run: startRun(game, 'classic', 'later').run, inPlaceOf: [] })

    rmSync(join(dataDir, 'runs'))
    clock.advanceToTimer()
    expect([(await finishing).isStored, readSave(dataDir).seed]).toEqual([true, 'later'])
  })
})

describe.each(['rankings.json', 'saves/friendspang.json'])('%s', (file) => {
  const half = playOn(startRun(game, 'classic', 'half'), { toTick: 500 }).run

  async function folderWith(damage) {
    const { ask, close, dataDir } = await openOwner()
    const { entry } = await ask('runs.finish', finishedRun('acknowledged').run)
    await ask('saves.put', half)
    await close()
    const path = join(dataDir, file)
    writeFileSync(path, damage(readFileSync(path, 'utf8')))
    return { ...(await openOwner(dataDir)), entry, path }
  }

  it.each([
    ['empty', () => ''],
    ['cut off', (text) => text.slice(0, 70)],
  ])('that is %s loses nothing', async (_, damage) => {
    const { ask, entry } = await folderWith(damage)
    expect([(await list(ask)).entries, (await ask('saves.get', { game })).run]).toEqual([[entry], half])
    expect(await ask('problems.list')).toMatchObject([{ kind: 'restored', file }])
  })

  it('from a newer version is never written over, and nothing is acknowledged that was not written', async () => {
    const newer = (text) => text.replace('"version":1', '"version":2')
    const { ask, close, path } = await folderWith(newer)
    const before = readFileSync(path, 'utf8')
    const acknowledged = {
      'saves/friendspang.json': await ask('saves.put', half),
      'rankings.json': (await ask('runs.finish', idleRun('half'))).isStored,
    }
    await close()
    expect(Object.keys(acknowledged).filter((name) => !acknowledged[name])).toEqual([file])
    expect(readFileSync(path, 'utf8')).toBe(before)
  })
})

it('adds to 10,000 entries, and answers with one page of them', async () => {
  const dataDir = newFolder()
  writeData(dataDir, 'rankings.json', { entries: manyEntries(10_000), clearedWins: [] })
  const { ask } = await openOwner(dataDir)
  expect(await ask('runs.finish', idleRun('last'))).toMatchObject({ entry: { place: 9999 }, row: 10_000 })
  expect(await scores(ask, { limit: 3 })).toEqual([4999 * 123, 4999 * 123, 4998 * 123])
  expect(readData(dataDir, 'rankings.json').entries).toHaveLength(10_001)
})

it('opens the rankings, runs and save of format version 1', async () => {
  const dataDir = newFolder()
  cpSync(join(import.meta.dirname, '../../fixtures/data-v1'), dataDir, { recursive: true })
  const { ask } = await openOwner(dataDir)
  const [stored] = readData(dataDir, 'rankings.json').entries
  expect((await list(ask)).entries).toEqual([{ ...stored, name: '하나', place: 1 }])
  expect((await ask('runs.get', { id: stored.id })).summary.score).toBe(stored.score)
  expect(await ask('saves.get', { game })).toMatchObject({ ok: true, run: readSave(dataDir) })
  expect(await ask('problems.list')).toEqual([])
})
