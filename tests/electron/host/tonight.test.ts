import { describe, expect, it } from 'vitest'
import { movesIn } from '../../support/desks'
import { hostParty, hostStoredParty, humanOf } from '../../support/party'

const X_RAY = { id: 'own', name: 'Own', words: [{ ko: '엑스레이', en: 'x-ray', category: '', aliases: [] }] }
const WORDS = { categories: [], packs: ['own'] }

/** One drawing, which `guesser` gets nearly right after ten seconds. */
async function nearMiss() {
  const party = await hostParty({ packs: [X_RAY] })
  const seats = await party.game(2, { play: 'guess', guess: { ...WORDS, rounds: 1 } })
  const { act, phaseOf, viewOf } = movesIn(party, 'guess')
  const [drawer, guesser] = phaseOf(seats[0]).choices ? seats : seats.toReversed()
  await act(drawer, 'choose', { index: 0 })
  await act(drawer, 'draw', { seq: 0, op: 'start', points: [1, 1] })
  await party.wait(10_000)
  for (const text of ['xrey', 'bones', 'skull', 'ribs', 'photo', 'ghost', 'hand']) await act(guesser, 'chat', { text })
  return { party, leader: seats[0], drawer, guesser, act, viewOf }
}

describe('a guess that was marked wrong', () => {
  it('is counted at the reveal for what it would have earned, on screen and in the store', async () => {
    const { party, leader, drawer, guesser, viewOf } = await nearMiss()
    expect(leader.room.calls.guesses).toEqual([])
    await party.wait(70_000)
    const { guesses } = leader.room.calls
    expect([guesses.length, guesses[0]]).toMatchObject([5, { by: guesser.id, text: 'xrey' }])
    await leader.send('referee', { call: 'count guess', guessId: guesses[0].id })
    await party.settle()
    expect(viewOf(guesser).phase.gains).toEqual({ [guesser.id]: 456, [drawer.id]: 228 })
    expect(party.records[0].places.map(({ points }) => points)).toEqual([456, 228])
    expect(await leader.try('referee', { call: 'count guess', guessId: guesses[1].id })).toBe('noSuchChoice')
  })

  it('can be counted no more once the next drawing has started', async () => {
    const { party, leader } = await nearMiss()
    await party.wait(70_000)
    const [{ id: guessId }] = leader.room.calls.guesses
    await party.wait(20_000)
    expect(await leader.try('referee', { call: 'count guess', guessId })).toBe('noSuchChoice')
  })

  it('waits for the end in Classic, which tells nothing before, and then changes the winner and tonight’s table', async () => {
    const party = await hostParty({ packs: [X_RAY] })
    const seats = await party.game(4, { holymoly: { ...WORDS, preset: 'classic', days: 1 } })
    const [[leader], human] = [seats, humanOf(seats)]
    await party.runTo(leader, 'guess')
    await human.play('answer', { text: 'xrey', send: true })
    await party.runTo(leader, 'result')
    expect(leader.room.calls.guesses).toEqual([])
    await party.runTo(leader, 'over')
    await leader.send('referee', { call: 'count guess', guessId: leader.room.calls.guesses[0].id })
    expect(party.records[0].detail).toMatchObject({ sides: { human: 1 }, days: [{ guessed: true }] })
    expect(leader.room.table[0]).toMatchObject({ id: human.id, points: 4, wins: 1, games: 1 })
  })
})

it('hides a picture while it is being drawn, and keeps none of it', async () => {
  const { party, leader, guesser, viewOf } = await nearMiss()
  await leader.send('hide', { workId: leader.room.calls.pictureId })
  await party.settle()
  expect([viewOf(guesser).phase.name, guesser.payloads('pictures').at(-1).days, party.records]).toEqual([
    'reveal',
    [[]],
    [],
  ])
})

it('tells a TV the languages that its room speaks', async () => {
  const party = await hostParty()
  const [leader, other] = await party.lobby(2)
  const tv = await party.ownerTv(leader.room.code)
  expect(tv.room.languages).toEqual(['en'])
  await other.send('language', { language: 'ko' })
  await party.settle()
  expect(tv.room.languages.toSorted()).toEqual(['en', 'ko'])
})

it('gives the lead to the owner while their choice is away, and back on their return', async () => {
  const party = await hostParty()
  const [child, parent] = await party.lobby(3)
  const owner = await party.ownerTv(child.room.code)
  await owner.send('lead', { playerId: parent.id })
  await party.drop(parent, owner)
  await party.wait(30_000)
  expect(child.room.leaderId).toBe(null)
  await parent.connect()
  expect(parent.room.canLead).toBe(true)
})

it('warms up before a first race in each game, with no TV too', async () => {
  const party = await hostParty()
  const [leader] = await party.lobby(2, { play: 'race' })
  const waits = []
  for (const game of ['2048', '2048', 'friendspang']) {
    await leader.send('settings', { race: { game } })
    await leader.send('start', { howTo: true, anyway: true })
    waits.push(leader.room.howTo?.lengthMs)
    if (leader.room.howTo) await leader.send('start')
    await leader.send('stop')
  }
  expect([waits, party.records]).toEqual([[40_000, undefined, 40_000], []])
})

async function playDay(party, seats) {
  await party.start(seats)
  await party.runTo(seats[0], 'over')
  return humanOf(seats)
}

it('keeps tonight’s table across games, and sends it to everyone at the end', async () => {
  const party = await hostParty()
  const seats = await party.lobby(3, { holymoly: { days: 1, laps: 1 } })
  const winners = [await playDay(party, seats), await playDay(party, seats)]
  const rowOf = (seat) => {
    const wins = winners.filter((winner) => winner === seat).length
    return expect.objectContaining({ id: seat.id, games: 2, wins, points: 2 + 2 * wins })
  }
  expect(seats[0].room.table).toEqual(expect.arrayContaining(seats.map(rowOf)))
  await seats[2].send('leave room')
  await party.settle()
  expect(seats[0].room.table).toHaveLength(2)
  await party.close()
  await seats[0].until(() => seats[0].payloads('closing').length > 0)
  expect(seats[0].payloads('table')).toEqual([expect.arrayContaining(seats.map(rowOf))])
})

it('shows the Gallery and the rankings for one name, and leaves the stored matches as they are', async () => {
  const party = await hostStoredParty()
  const seats = await party.lobby(3, { holymoly: { days: 1, laps: 1 } })
  await playDay(party, seats)
  const [{ id }, page] = [await party.ask('party.get'), { game: 'holymoly', offset: 0, limit: 10 }]
  const before = await party.ask('results.list', page)
  await party.ask('parties.name', { id, name: ' Class  3B ' })
  await party.ask('parties.name', { id: 'another', name: 'Family' })
  expect([await party.ask('parties.names'), (await party.ask('party.get')).name]).toEqual([
    ['Family', 'Class 3B'],
    'Class 3B',
  ])
  const totals = async (name) => [
    (await party.ask('wins.list', { ...page, party: name })).total,
    (await party.ask('results.list', { ...page, party: name })).total,
    (await party.ask('gallery.list', { party: name, limit: 1 })).total,
  ]
  expect([await totals('class 3b'), await totals('Family'), await totals('')]).toEqual([
    [3, 1, 1],
    [0, 0, 0],
    [0, 0, 0],
  ])
  await party.ask('parties.name', { id, name: '' })
  expect([await totals(''), await party.ask('results.list', page)]).toEqual([[3, 1, 1], before])
})

it('offers the referee’s calls to an owner who has handed on the lead, and to no other player', async () => {
  const party = await hostParty()
  const [leader, other] = await party.lobby(2, { play: 'guess' })
  const owner = await party.owner()
  await owner.send('name', { name: 'Host' })
  await owner.send('join room', { code: leader.room.code })
  await owner.send('lead', { playerId: leader.id })
  await leader.send('start', { anyway: true })
  await party.settle()
  expect([leader, owner, other].map(({ room }) => [room.canLead, room.calls !== null])).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ])
})
