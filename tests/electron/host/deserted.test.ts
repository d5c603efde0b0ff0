import { expect, it } from 'vitest'
import { resultOf } from '../../support/match'
import { ghostsOf, hostParty, humanOf } from '../../support/party'

const pointsOf = (players) => Object.fromEntries(players.map(({ id, points }) => [id, points]))

/** Four phones and a TV on the second day, after a first on which the human escaped. */
async function onDayTwo(settings) {
  const party = await hostParty()
  const seats = await party.game(4, settings)
  const tv = await party.ownerTv(seats[0].room.code)
  const leading = humanOf(seats)
  await party.runTo(tv, 'result')
  await party.runTo(tv, 'draw')
  const dropAll = async () => {
    for (const seat of seats) seat.close()
    await tv.until(() => tv.view.overview.guests.every(({ connected }) => !connected))
  }
  return { party, seats, tv, leading, dropAll }
}

it.each([false, true])(
  'waits while nobody is connected, and goes on from there with every seat (strict: %s)',
  async (strict) => {
    const { party, seats, tv, dropAll } = await onDayTwo({ strict })
    const [game, leaderId] = [tv.game, tv.room.leaderId]
    await party.wait(4000)
    await dropAll()
    await party.wait(100_000)
    expect(tv.room).toMatchObject({ waiting: true, match: { paused: true, game } })
    for (const seat of [...seats].reverse()) await seat.connect()
    await party.settle()
    expect(tv.view).toMatchObject({
      remainingMs: 11_000,
      room: { waiting: false, leaderId, match: { paused: false, game } },
    })
    expect(seats.map(({ game }) => game.card)).not.toContain(null)
  },
)

it('goes on ten seconds after the first is back, and gives the rest their 90 s from then', async () => {
  const { party, seats, tv, dropAll } = await onDayTwo({ holymoly: { seconds: { draw: 120 } } })
  await dropAll()
  await party.wait(100_000)
  await seats[0].connect()
  await party.wait(9999)
  expect(tv.room.match.paused).toBe(true)
  await party.wait(1 + 89_999)
  expect([tv.room.match.paused, tv.room.players.length]).toEqual([false, 4])
})

it('stays paused on their return if the leader had paused it', async () => {
  const { party, seats, tv, dropAll } = await onDayTwo()
  await tv.send('pause', { paused: true })
  await dropAll()
  for (const seat of seats) await seat.connect()
  await party.wait(60_000)
  expect(tv.room).toMatchObject({ waiting: false, match: { paused: true } })
})

it('plays the turns that passed before the host noticed that the network had gone', async () => {
  const { party, seats, tv, dropAll } = await onDayTwo({ strict: true })
  for (const seat of seats) seat.shakesHands = false
  await party.runTo(tv, 'talk')
  await dropAll()
  await party.wait(100_000)
  tv.frames = []
  for (const seat of seats) await Object.assign(seat, { shakesHands: true }).connect()
  await party.settle()
  expect(tv.phase.name).toBe('draw')
  await party.runTo(tv, 'talk')
  const turns = tv.payloads('view').flatMap(({ room: { match } }) => (match.game.phase.drawerId ? match.game.turn : []))
  expect(new Set(turns).size).toBe(7)
})

it('ends after 30 minutes on the days that were played, and the winner is whoever led', async () => {
  const { party, seats, tv, leading, dropAll } = await onDayTwo()
  for (const seat of [leading, ...seats.filter((each) => each !== leading)]) await party.drop(seat, tv)
  await dropAll()
  await party.wait(30 * 60_000)
  const result = resultOf(party.records[0])
  expect([result.days.length, result.players.filter(({ place }) => place === 1)]).toMatchObject([
    1,
    [{ id: leading.id }],
  ])
  expect([tv.room.players, party.clock.timerCount]).toEqual([[], 0])
})

it('scores no day that nobody played, although their phones still seem connected', async () => {
  const seconds = { role: 2, draw: 2, talk: 2, vote: 2, guess: 2, result: 2 }
  const { party, seats, tv } = await onDayTwo({ holymoly: { seconds } })
  const points = pointsOf(tv.game.players)
  for (const seat of seats) seat.shakesHands = false
  await party.runTo(tv, 'role')
  expect(tv.game).toMatchObject({ day: 2, phase: { wasUnplayed: true } })
  await party.runTo(tv, 'over')
  expect([tv.phase.result.days.length, pointsOf(tv.phase.result.players)]).toEqual([1, points])
})

it('does not let computers play on while their one person is away', async () => {
  const party = await hostParty()
  const [ada] = await party.lobby(1)
  const tv = await party.ownerTv(ada.room.code)
  for (let count = 0; count < 3; count++) await ada.send('add computer')
  await party.start([ada])
  await party.drop(ada, tv)
  await party.wait(300_000)
  expect([(await ada.connect()).phase.name, party.records]).toEqual(['role', []])
})

it('keeps a lobby, and a Cup between its rounds, for guests who all lose the network', async () => {
  const party = await hostParty()
  const seats = await party.lobby(3, { play: 'cup', cup: Array(3).fill({ game: 'holymoly' }), holymoly: { days: 1 } })
  const tv = await party.ownerTv(seats[0].room.code)
  async function outage() {
    for (const seat of seats) await party.drop(seat, tv)
    await party.wait(200_000)
    for (const seat of seats) await seat.connect()
  }
  await outage()
  await party.start(seats)
  expect(ghostsOf(seats)).toHaveLength(2)
  await party.runTo(tv, 'result')
  await party.wait(10_000)
  await outage()
  expect(seats[2].room.cup).toMatchObject({ phase: 'interval', played: { length: 1 } })
})
