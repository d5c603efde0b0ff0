import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { readData } from '../../support/saves'
import { finishedRun, playOn, resume, startRun } from '../../support/solo'
import { beforeLastMove, playWell } from '../../support/tiles'

const game = '2048'
const untilStuck = (playback) => playOn(playback, { wildOneIn: 1e9 })
const stuckRun = (seed = 'stuck') => untilStuck(startRun(game, 'even-3', seed)).run
const entriesIn = (dataDir) => readData(dataDir, 'rankings.json').entries

it('returns to the very position before the last move, as an assisted run of the same rules version', async () => {
  for (const seed of ['a', 'b', 'c']) {
    const { ask } = await openOwner()
    const run = stuckRun(seed)
    const reopened = await ask('runs.takeBack', run)
    expect(resume(reopened).state).toEqual({ ...resume(beforeLastMove(run)).state, isAssisted: true })
    expect(await ask('saves.get', { game })).toMatchObject({ ok: true, run: { ...reopened, rulesVersion: 1 } })
  }
})

it('keeps the ending’s score through a restart, until the game ends again and replaces it', async () => {
  const first = await openOwner()
  const run = stuckRun()
  const { entry } = await first.ask('runs.finish', run)
  await first.ask('runs.takeBack', run)
  await first.close()

  const { ask, dataDir } = await openOwner(first.dataDir)
  expect(entriesIn(dataDir)).toMatchObject([{ id: entry.id, assisted: false }])
  const again = playWell(resume((await ask('saves.get', { game })).run), () => false)
  const { id } = (await ask('runs.finish', again.run)).entry
  expect(entriesIn(dataDir)).toMatchObject([{ id, assisted: true, score: again.summary.score }])
  expect([readdirSync(join(dataDir, 'runs')), await ask('saves.get', { game })]).toEqual([[`${id}.json`], null])
})

it('keeps the ending’s score if the reopened game is given up', async () => {
  const { ask, close, dataDir } = await openOwner()
  const run = stuckRun()
  const reopened = await ask('runs.takeBack', run)
  await ask('saves.start', { run: startRun(game, 'even-3', 'next').run, inPlaceOf: [reopened] })
  await close()
  expect(entriesIn(dataDir)).toMatchObject([{ score: resume(run).summary.score }])
})

it('keeps one entry when the same last move is made again and again', async () => {
  const { ask, dataDir } = await openOwner()
  let run = stuckRun()
  const [, lastMove] = run.actions.at(-1)
  for (let times = 0; times < 3; times++) {
    const playback = resume(await ask('runs.takeBack', run))
    playback.act(lastMove)
    run = playback.run
    const { entry } = await ask('runs.finish', run)
    expect(entriesIn(dataDir)).toMatchObject([{ id: entry.id }])
    expect((await ask('runs.get', { id: entry.id })).ok).toBe(true)
  }
})

it('leaves a daily board one daily score', async () => {
  const { ask, dataDir } = await openOwner()
  const day = '2026-06-01'
  const reopened = await ask('runs.takeBack', untilStuck(resume(await ask('daily.start', { game, day }))).run)
  expect(await ask('daily.start', { game, day })).toEqual(reopened)
  const { run, summary } = playOn(resume(reopened))
  await ask('runs.finish', run)
  expect(entriesIn(dataDir)).toMatchObject([{ origin: 'daily', day, assisted: true }])
  expect(await ask('daily.list')).toMatchObject([{ score: summary.score, isFinished: true }])
})

it('is refused to a second screen, in a race, and in a game that has no such thing', async () => {
  const { arcade, ask } = await openOwner()
  const reopened = await ask('runs.takeBack', stuckRun())
  expect(await ask('runs.takeBack', stuckRun())).toBeNull()
  for (const run of [{ ...stuckRun('race'), origin: 'race' }, finishedRun('timed').run])
    expect((await arcade.call('runs.takeBack', run)).error).toMatch(/cannot be taken back/)
  expect((await ask('saves.get', { game })).run).toEqual(reopened)
})
