import { expect, it } from 'vitest'
import { checkRun } from '../../../electron/solo/check'
import { GAME_IDS } from '../../../shared/solo/rules'
import { hostParty } from '../../support/party'
import { Racer } from '../../support/racer'

async function race(count, settings) {
  const party = await hostParty()
  const seats = await party.game(count, { play: 'race', race: settings })
  await party.wait(5000)
  return { party, seats, racers: seats.map((seat) => new Racer(seat)) }
}
const slide = (to) => ({ type: 'slide', to })
const legalSlide = (racer) =>
  ['left', 'right', 'up', 'down']
    .map(slide)
    .find((each) => racer.replay().rules.act(racer.replay().state, each, () => undefined) === null)

it.each(GAME_IDS)('scores a race at %s from its own copies, which a TV can play too', async (game) => {
  const { party, seats, racers } = await race(3, { game, seconds: 30 })
  const watcher = await party.connect()
  await watcher.send('tv')
  let [scores, tv] = []
  for (let second = 5; second <= 30; second += 5) {
    if (second === 15) await watcher.send('join room', { code: seats[0].room.code })
    await party.wait(5000)
    tv ??= watcher.room && new Racer(watcher)
    scores = await Promise.all(racers.map((racer, index) => racer.play(second * 30, 10 + index * 25)))
  }
  await party.settle()
  expect(Math.max(...scores)).toBeGreaterThan(0)
  expect(racers.flatMap(({ refusals }) => refusals)).toEqual([])
  expect(racers[0].standings.map(({ score }) => score)).toEqual(scores)
  expect(seats.map(({ id }) => tv.replay(id).summary.score)).toEqual(scores)
  expect(seats[0].payloads('runs').flatMap(({ runs }) => runs.map(({ by }) => by))).toEqual([seats[0].id])

  expect(seats[0].room.race.phase).toBe('finishing')
  await party.wait(2500)
  const { result } = seats[0].room.race
  expect(seats.map(({ id }) => result.find((player) => player.id === id).points)).toEqual(scores)
  for (const [index, { run }] of party.records[0].runs.entries())
    expect((await checkRun(run, party.clock)).summary).toMatchObject({ over: true, score: scores[index] })
  expect(party.clock.timerCount).toBe(0)
})

it('lets Blitz play out by its own clock, however long the room’s length', async () => {
  const { party, seats, racers } = await race(2, { game: 'friendspang', seconds: 600 })
  expect(seats[0].room.race.course).toMatchObject({ mode: 'blitz', seconds: 60 })
  await party.wait(80_000)
  for (const racer of racers) await racer.play(80 * 30)
  await party.wait(2500)
  expect([racers[0].replay().state.phase, seats[0].room.race.phase]).toEqual(['over', 'over'])
})

it('refuses what is illegal or ahead of its clock, with the reason, and tells nobody else', async () => {
  const { party, seats, racers } = await race(2, { game: '2048' })
  const [racer] = racers
  await party.wait(2000)
  const frames = seats[1].frames.length
  const lastReason = () => seats[0].payloads('runs').at(-1).runs[0].refused
  expect(await racer.batch(0, [], 91)).toBe('aheadOfClock')
  expect([await racer.batch(1, [], 10), lastReason()]).toEqual(['raceGap', 'raceGap'])
  for (const [action, reason] of [
    [{ type: 'undo' }, 'noAssists'],
    [{ type: 'hint', to: 'up' }, 'noAssists'],
    [{ type: 'retire' }, 'notWon'],
    [{ score: 9999 }, 'unknownAction'],
  ])
    expect([await racer.batch(0, [[0, action]], 10), lastReason()]).toEqual(['illegalAction', reason])
  expect([await racer.batch(0, [[500, legalSlide(racer)]], 10), lastReason()]).toEqual(['illegalAction', 'outOfOrder'])
  expect(await racer.batch(0, Array(200).fill([1, slide('up')]), 10)).toBe('tooFast')
  expect(await seats[0].try('race', { raceId: 'an earlier one', index: 0, actions: [], throughTick: 1 })).toBe(
    'outOfTurn',
  )
  expect(await seats[0].try('pause', { paused: true })).toBe('notInPreset')
  await party.wait(20_000)
  expect(await racer.batch(0, [], 600)).toBe('tooLong')
  await party.settle()
  expect(seats[1].frames).toHaveLength(frames)

  const move = [[5, { ...legalSlide(racer), junk: 'x' }]]
  expect([await racer.batch(0, move, 10), await racer.batch(0, move, 10)]).toEqual([null, null])
  await seats[0].send('stop')
  expect(party.records[0].runs[0].run.actions).toEqual([[5, legalSlide(racer)]])
})

it('puts a racer back to its copy after an illegal action, and goes on from there', async () => {
  const { party, racers } = await race(2, { game: '2048' })
  const [racer] = racers
  await party.wait(10_000)
  await racer.play(100)
  const kept = structuredClone(racer.replay().run.actions)
  racer.replay().run.actions.push([100, { type: 'retire' }])
  await racer.copies.send()
  expect([racer.refusals, racer.replay().run.actions]).toEqual([['illegalAction'], kept])
  const score = await racer.play(300)
  await racer.client.send('stop')
  expect(party.records[0].runs[0].summary.score).toBe(score)
})

it('takes what was played during a drop, and gives a reloaded racer their run', async () => {
  const { party, seats, racers } = await race(2, { game: '2048', mode: 'even-6' })
  await party.wait(5000)
  await racers[1].play(150)
  await party.drop(seats[1], seats[0])
  await party.wait(40_000)
  const score = await racers[1].play(1350, 3)
  await seats[1].connect()
  await racers[1].copies.send()
  expect(racers[1].refusals).toEqual(['offline'])

  const reloaded = new Racer(await party.connect(seats[1].token))
  expect([reloaded.replay().summary.score, reloaded.replay().tick]).toEqual([score, 1350])
})

it('ends on time without a silent racer, and places one who left last and unranked', async () => {
  const { party, seats, racers } = await race(3, { game: '2048', seconds: 15 })
  await party.wait(10_000)
  const [silent, left] = [await racers[0].play(100), await racers[1].play(300, 2)]
  await seats[1].send('leave room')
  await party.wait(18_000)
  expect(left).toBeGreaterThan(silent)
  expect(seats[0].room.race.result.at(-1)).toMatchObject({ name: 'Bo', left: true, place: 3 })
  const [first, ...others] = party.records[0].runs
  expect([(await checkRun(first.run, party.clock)).summary, others.length]).toMatchObject([
    { over: true, score: silent },
    1,
  ])
})

it('waits ten seconds for a racer whose link dropped near the finish, and counts all that they played', async () => {
  const { party, seats, racers } = await race(3, { game: '2048', mode: 'even-6', seconds: 15 })
  await party.wait(12_000)
  await racers[1].play(360, 3)
  await party.drop(seats[1], seats[0])
  await party.wait(3000)
  const [, score] = await Promise.all(racers.map((racer, index) => racer.play(450, index === 1 ? 3 : 40)))
  await party.wait(3000 + 9999)
  expect(seats[0].room.race.phase).toBe('waiting')
  await seats[2].send('leave room')
  await seats[1].connect()
  await racers[1].copies.send()
  await party.wait(2500)
  expect(seats[0].room.race.result).toMatchObject([{ name: 'Bo', points: score }, { left: false }, { left: false }])
  expect(party.records[0].runs).toHaveLength(3)
})

it('waits for a race that everyone finished offline', async () => {
  const { party, seats, racers } = await race(2, { game: '2048', seconds: 15 })
  const tv = await party.ownerTv(seats[0].room.code)
  for (const seat of seats) await party.drop(seat, tv)
  await party.wait(200_000)
  const scores = await Promise.all(racers.map((racer) => racer.play(450, 3)))
  for (const racer of racers) await racer.client.connect().then(() => racer.copies.send())
  await party.wait(2500)
  expect(tv.room.race.result.map(({ points }) => points).sort()).toEqual(scores.sort())
})

it('keeps the place of a winner who leaves once every run has ended', async () => {
  const { party, seats, racers } = await race(2, { game: '2048', mode: 'even-6', seconds: 15 })
  await party.wait(15_000)
  await Promise.all([racers[0].play(450, 100), racers[1].play(450, 3)])
  await seats[1].send('leave room')
  await party.wait(2500)
  expect(party.records[0].places[0]).toMatchObject({ name: 'Bo', place: 1, left: false })
})

it('has no winner when it is ended in its countdown, and its real length when it is ended later', async () => {
  const party = await hostParty()
  const seats = await party.game(2, { play: 'race', race: { game: '2048', seconds: 180 } })
  await seats[0].send('stop')
  expect(seats[0].room.race).toMatchObject({ phase: 'over', result: [] })
  await party.start(seats)
  await party.wait(5000 + 5000)
  await seats[0].send('stop')
  expect(party.records[0].runs.map(({ seconds }) => seconds)).toEqual([5, 5])
})

it('takes 2 to 40, and no mode that the game lacks', async () => {
  const party = await hostParty()
  const [alone] = await party.lobby(1, { play: 'race' })
  expect(await alone.try('start')).toBe('tooFewPlayers')
  expect(await alone.try('settings', { race: { mode: 'constructor' } })).toBe('malformed')
  await alone.send('leave room')
  await alone.send('name', { name: 'Extra' })

  const seats = await party.lobby(40, { play: 'race' })
  expect(await alone.try('join room', { code: seats[0].room.code })).toBe('roomFull')
  expect(await seats[0].try('settings', { play: 'holymoly' })).toBe('tooManyPlayers')
  await party.start(seats)
  expect(new Set(seats.map(({ room }) => room.race.isRacing && room.race.course.seed)).size).toBe(1)
  await seats[0].send('stop')
  expect(party.records).toEqual([])
})
