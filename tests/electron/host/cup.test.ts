import { expect, it } from 'vitest'
import { cupTable } from '../../../shared/party/places'
import { hostParty, wordOf } from '../../support/party'
import { Racer } from '../../support/racer'

const SHORT = { game: '2048', mode: 'even-6', seconds: 15 }
const HOLYMOLY = { game: 'holymoly' }
const pointsOf = (players) => Object.fromEntries(players.map(({ name, points }) => [name, points]))

/** Only `players` make any moves, so they alone score. */
async function raceOut(party, leader, ...players) {
  await party.wait(20_000)
  for (const player of players) await new Racer(player).play(450, 3)
  await party.wait(players.length === leader.room.players.length ? 3000 : 13_000)
  return leader.room.cup
}

it('pays each round by who was beaten, seats a late arrival at the next, and stores the podium', async () => {
  const party = await hostParty()
  const settings = { play: 'cup', cup: [SHORT, HOLYMOLY, SHORT], holymoly: { days: 1, laps: 1 } }
  const [ada, bo, cy] = await party.game(3, settings)
  const di = await party.guest('Di', ada.room.code)
  expect(di.room.race.isRacing).toBe(false)

  const first = await raceOut(party, ada, bo, cy)
  expect([first.phase, first.next]).toEqual(['interval', HOLYMOLY])
  expect(pointsOf(cupTable(first.played))).toEqual({ Bo: 2, Cy: 2, Ada: 1 })
  await ada.send('pause', { paused: true })
  await party.wait(60_000)
  expect([await bo.try('start'), await ada.try('settings', { play: 'race' })]).toEqual(['notLeader', 'gameRunning'])
  await ada.send('start')
  await party.settle()
  expect(di.game.card).not.toBeNull()

  const human = [ada, bo, cy, di].find(({ game }) => game.card.role === 'human').view.you.name
  await party.runTo(ada, 'result')
  await party.wait(10_000 + 20_000)
  const { phase, played } = await raceOut(party, ada, di)
  const expected = { Ada: 3, Bo: 4, Cy: 4, Di: 5 }
  expected[human] += 3
  expect([phase, pointsOf(cupTable(played))]).toEqual(['over', expected])
  expect(party.records.map(({ game }) => game)).toEqual(['race', 'holymoly', 'race', 'cup'])
  expect([pointsOf(party.records[3].places), party.clock.timerCount]).toEqual([expected, 0])
})

it('only races in a room of more than 12, and gives each a colour of their own once it is smaller', async () => {
  const party = await hostParty()
  const seats = await party.game(13, { play: 'cup', cup: [HOLYMOLY, HOLYMOLY, SHORT] })
  const [leader] = seats
  expect(leader.room.race.course).toMatchObject({ game: 'friendspang', mode: 'blitz' })
  await party.wait(108_000)
  await seats[5].send('leave room')
  await leader.send('start')
  expect(new Set(leader.game.players.map(({ colour }) => colour)).size).toBe(12)
})

it('ends on the rounds so far when it is stopped, or has too few left', async () => {
  const party = await hostParty()
  const [ada, bo] = await party.game(2, { play: 'cup', cup: [SHORT, SHORT, SHORT] })
  await raceOut(party, ada, ada)
  await ada.send('stop')
  expect([ada.room.cup.phase, pointsOf(party.records.at(-1).places)]).toEqual(['over', { Ada: 2, Bo: 1 }])

  await party.start([ada, bo])
  await bo.send('leave room')
  const { phase, played } = await raceOut(party, ada)
  expect([phase, pointsOf(cupTable(played))]).toEqual(['over', { Ada: 2, Bo: 0 }])
})

it('plays a round again that broke up with nothing scored, and says why and in what way', async () => {
  const party = await hostParty()
  const [ada, , cy] = await party.game(3, { play: 'cup', cup: [HOLYMOLY, SHORT, SHORT] })
  await cy.send('leave room')
  await party.settle()
  expect(ada.room.cup).toMatchObject({ phase: 'interval', played: [], isReplaying: true, isStandIn: true })
  await ada.send('start')
  await ada.send('stop')
  expect([ada.room.cup, party.records]).toMatchObject([{ phase: 'over', ending: 'stopped', played: [] }, []])
})

it('counts a round that broke up after a day was scored, and says that it did', async () => {
  const party = await hostParty()
  const [ada, bo, cy] = await party.game(3, { play: 'cup', cup: [HOLYMOLY, SHORT, SHORT] })
  await party.runTo(ada, 'result')
  await cy.send('leave room')
  await bo.send('leave room')
  await ada.send('start')
  expect(ada.room.cup).toMatchObject({ phase: 'over', ending: 'tooFew', played: [{ cutShort: 'tooFew' }] })
})

it('deals a later round from a pack that was deleted after the Cup began', async () => {
  const packs = [{ id: 'week', name: 'Week 3', words: [{ ko: 'quokka', en: 'quokka', category: '', aliases: [] }] }]
  const party = await hostParty({ packs })
  const seats = await party.game(3, {
    play: 'cup',
    cup: [SHORT, HOLYMOLY, SHORT],
    holymoly: { categories: [], packs: ['week'] },
  })
  packs.pop()
  await raceOut(party, seats[0])
  await party.wait(20_000)
  expect(wordOf(seats).en).toBe('quokka')
})

it('takes three to seven rounds', async () => {
  const [leader] = await (await hostParty()).lobby(1)
  const lineUp = (count) => leader.try('settings', { cup: Array(count).fill({ game: '2048' }) })
  expect(await Promise.all([2, 3, 7, 8].map(lineUp))).toEqual(['malformed', null, null, 'tooLong'])
  expect(leader.room.settings.cup[0]).toEqual({ game: '2048', mode: 'even-4', seconds: 180 })
})
