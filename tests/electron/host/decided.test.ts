import { describe, expect, it } from 'vitest'
import { resultOf } from '../../support/match'
import { ghostsOf, hostParty, humanOf, wordOf } from '../../support/party'

const WAYS_TO_GO = {
  leaves: (_party, seat) => seat.send('leave room'),
  'is removed by the leader': (_party, seat, tv) => tv.send('remove', { playerId: seat.id }),
  'is removed from the party': (_party, seat, tv) => tv.send('manage', { guestId: seat.id, action: 'remove' }),
  'is away too long': (party, seat, tv) => party.drop(seat, tv).then(() => party.wait(90_000)),
}

async function atTheVote(count, holymoly) {
  const party = await hostParty()
  const seats = await party.game(count, { holymoly: { laps: 1, seconds: { guess: 120, result: 120 }, ...holymoly } })
  const tv = await party.ownerTv(seats[0].room.code)
  await party.runTo(tv, 'vote')
  return { party, seats, tv, human: humanOf(seats), ghosts: ghostsOf(seats) }
}
const winnersOf = ({ players }) => players.filter(({ place }) => place === 1).map(({ id }) => id)

describe.each(Object.entries(WAYS_TO_GO))('when a player %s', (_, go) => {
  it.each([3, 4])('after the vote has closed, the votes against them stand (%i players)', async (count) => {
    const { party, tv, human, ghosts } = await atTheVote(count, { days: 2 })
    const [accused, other] = ghosts
    await human.play('vote', { playerId: accused.id })
    await other.play('vote', { playerId: accused.id })
    await (ghosts[2] ?? accused).play('vote', { playerId: human.id })
    await party.runTo(tv, 'guess')
    await go(party, accused, tv)
    await party.runTo(tv, 'result')
    expect(tv.phase).toMatchObject({ accusedIds: [accused.id], unmasking: { caught: false } })
    await tv.send('stop')
    expect(winnersOf(resultOf(party.records[0]))).toEqual([human.id])
  })

  it.each(['shuffle', 'classic'])('as the human who has been caught, the catch is scored in %s', async (preset) => {
    const { party, tv, human, ghosts } = await atTheVote(4, { preset })
    for (const ghost of ghosts) await ghost.play('vote', { playerId: human.id })
    await party.runTo(tv, 'guess')
    await go(party, human, tv)
    await party.runTo(tv, 'result')
    expect(party.records[0].detail.days).toMatchObject([{ humanId: human.id, caught: true }])
  })

  it.each(['shuffle', 'classic'])('as the winner, once the last day is scored, they still win %s', async (preset) => {
    const { party, seats, tv, human } = await atTheVote(4, { preset, days: 1 })
    await party.runTo(tv, 'guess')
    await human.play('answer', { text: wordOf(seats).en, send: true })
    await party.runTo(tv, 'result')
    await go(party, human, tv)
    await party.runTo(tv, 'over')
    expect([party.records[0].detail.ending, winnersOf(resultOf(party.records[0]))]).toEqual(['played', [human.id]])
  })
})

it.each(['shuffle', 'classic'])('closes the vote in %s as soon as the last is in', async (preset) => {
  const { party, seats, tv } = await atTheVote(4, { preset })
  for (const seat of seats.slice(1)) await seat.play('vote', { playerId: seats[0].id })
  await seats[1].play('vote', { playerId: seats[2].id })
  await party.settle()
  expect(tv.phase.name).toBe('vote')
  await seats[0].play('vote', { playerId: null })
  await party.settle()
  expect(tv.phase.name).toBe('guess')
})
