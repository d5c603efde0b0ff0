import { describe, expect, it } from 'vitest'
import { hostParty, humanOf } from '../../support/party'

const manage = (owner, guest, action, more) => owner.send('manage', { guestId: guest.id, action, ...more })

it('takes the owner’s orders from nobody else, and shows nobody else the guest list', async () => {
  const party = await hostParty()
  const [leader, other] = await party.lobby(2)
  const orders = [
    ['house', { locked: true }],
    ['manage', { guestId: other.id, action: 'remove' }],
    ['class', { action: 'stop' }],
    ['look'],
  ]
  for (const order of orders) expect(await leader.try(...order)).toBe('notOwner')
  expect(leader.view.overview).toBeNull()
  expect((await party.owner()).view.overview.guests).toMatchObject([
    { name: 'Ada', roomCode: leader.room.code },
    { name: 'Bo' },
  ])
})

it('renames, mutes and removes a guest in the middle of a game', async () => {
  const party = await hostParty()
  const [owner, [ada, bo]] = [await party.owner(), await party.game(4)]
  await bo.send('chat', { text: 'hi' })
  await manage(owner, bo, 'rename', { name: 'Polite' })
  await ada.send('resync')
  expect(ada.game.players.map(({ name }) => name)).toContain('Polite')
  expect(ada.payloads('chat history').at(-1)).toMatchObject([{ name: 'Polite' }])
  await manage(owner, bo, 'mute')
  expect(await bo.try('chat', { text: 'hi' })).toBe('muted')
  await ada.send('stop')
  expect(await bo.try('name', { name: 'Bo' })).toBe('nameFixed')

  await manage(owner, bo, 'remove')
  bo.close()
  await bo.connect()
  expect([bo.room, bo.view.standing.turnedOut, await bo.try('name', { name: 'Bo' })]).toEqual([null, true, 'turnedOut'])
})

it('locks out newcomers and not those returning, and switches off chat and new rooms', async () => {
  const party = await hostParty()
  const [owner, [ada]] = [await party.owner(), await party.lobby(1)]
  await owner.send('house', { locked: true, chat: false, roomMaking: false })
  const late = await party.connect()
  expect([await late.try('name', { name: 'Late' }), await late.try('tv')]).toEqual(['locked', 'locked'])
  ada.close()
  await ada.connect()
  expect(await ada.try('chat', { text: 'hi' })).toBe('chatOff')
  await ada.send('leave room')
  expect([await ada.try('create room'), await ada.try('join random')]).toEqual(['roomMakingOff', 'roomMakingOff'])
})

it('gives a seat back to a new browser only when the owner says so, even in a locked party', async () => {
  const party = await hostParty()
  const [owner, [ada, bo]] = [await party.owner(), await party.game(3)]
  const { id, game, token } = bo
  await owner.send('house', { locked: true })
  const again = await party.connect()
  expect(await again.try('claim seat', { name: 'Bo' })).toBe('noSeatToClaim')
  await party.drop(bo, ada)
  await again.send('claim seat', { name: 'bo' })
  await party.settle()
  expect([again.room, owner.view.overview.guests.at(-1).claims]).toEqual([null, 'Bo'])

  const cut = new Promise((resolve) => again.socket.once('disconnect', resolve))
  await manage(owner, again, 'give seat')
  expect(await cut).toBe('transport close')
  await again.connect()
  expect([again.id, again.game.card]).toEqual([id, game.card])
  expect((await party.connect(token)).room).toBeNull()
})

it('tells a guest that their request for a seat was refused, or has lapsed', async () => {
  const party = await hostParty()
  const [owner, [ada, bo], again] = [await party.owner(), await party.game(3), await party.connect()]
  await party.drop(bo, ada)
  await again.send('claim seat', { name: 'Bo' })
  await manage(owner, again, 'refuse seat')
  await party.settle()
  expect(again.view.standing).toMatchObject({ claims: null, claimEnded: 'refused' })
  await again.send('claim seat', { name: 'Bo' })
  await bo.connect()
  await party.settle()
  expect(again.view.standing).toMatchObject({ claims: null, claimEnded: 'lapsed' })
})

it('lets a removed guest back into their name, their seat and their points, even in a locked party', async () => {
  const party = await hostParty()
  const [owner, seats] = [await party.owner(), await party.game(4)]
  const guest = humanOf(seats)
  const { name } = guest.view.you
  await party.runTo(guest, 'result')
  await owner.send('house', { locked: true })
  await manage(owner, guest, 'remove')
  expect(owner.view.overview.removed).toEqual([{ id: guest.id, name, tv: false }])
  await party.wait(10_000)
  await manage(owner, guest, 'readmit')
  await party.settle()
  expect([guest.view.you.name, guest.game.card.role, owner.view.overview.removed]).toEqual([name, 'ghost', []])
  expect(guest.game.players).toContainEqual(expect.objectContaining({ id: guest.id, left: false, points: 2 }))
  await party.runTo(guest, 'vote')
  await guest.play('vote', { playerId: null })
})

it('asks a guest who is let back for a new name if theirs has been taken', async () => {
  const party = await hostParty()
  const [owner, bo] = [await party.owner(), await party.guest('Bo')]
  await manage(owner, bo, 'remove')
  await party.guest('Bo')
  await owner.send('house', { locked: true })
  await manage(owner, bo, 'readmit')
  expect([await bo.try('name', { name: 'Bo' }), await bo.try('name', { name: 'Bob' })]).toEqual(['nameTaken', null])
})

it.each(['mute', 'remove'])('takes a guest’s earlier chat off the other screens on %s', async (action) => {
  const party = await hostParty()
  const [owner, [ada, bo]] = [await party.owner(), await party.lobby(2)]
  await ada.send('chat', { text: 'Hello' })
  await bo.send('chat', { text: 'Rude' })
  await manage(owner, bo, action)
  await party.settle()
  expect(ada.payloads('chat history').at(-1)).toMatchObject([{ text: 'Hello' }])
})

it('gives the lead back to a leader who is let back', async () => {
  const party = await hostParty()
  const [owner, [ada, bo]] = [await party.owner(), await party.lobby(2)]
  await manage(owner, ada, 'remove')
  await manage(owner, ada, 'readmit')
  await party.settle()
  expect([ada.room.canLead, bo.room.canLead]).toEqual([true, false])
})

it('does not let a muted guest talk by changing their name', async () => {
  const party = await hostParty()
  const [owner, bo] = [await party.owner(), await party.guest('Bo')]
  await manage(owner, bo, 'mute')
  expect([await bo.try('name', { name: 'You smell' }), await bo.try('tv')]).toEqual(['muted', 'muted'])
})

describe('a name', () => {
  async function tryBeside(taken, name) {
    const party = await hostParty()
    await party.guest(taken)
    return (await party.connect()).try('name', { name })
  }

  it.each([
    ['Mina', 'Mina\ufe0f'],
    ['Mina', 'Ｍｉｎａ'],
    ['Mina', 'Mi\u00adna'],
    ['Mina', 'Mi\u200dna'],
    ['Mina', 'Мinа'],
    ['Mina', '𝐌𝐢𝐧𝐚'],
    ['Bill', 'BiII'],
    ['미나', '미나\u034f'],
  ])('that looks like %s is taken: %j', async (taken, name) => {
    expect(await tryBeside(taken, name)).toBe('nameTaken')
  })

  it.each(['CPU 1', 'cpu12', 'ＣＰＵ ２', 'СPU l', '로봇 3'])('is not a computer’s: %s', async (name) => {
    expect(await tryBeside('Mina', name)).toBe('nameReserved')
  })

  it('has no pile of accents on one letter', async () => {
    expect(await tryBeside('Mina', `M${'\u0301'.repeat(36)}`)).toBe('tooLong')
  })

  it.each(['Nina', 'Miná', 'Mina 2', '미나', 'Nguyễn', 'น้ำ', 'श्रींवास', '로봇', 'CPU fan', '👩‍👩‍👧', '1️⃣'])(
    'that only resembles another is free: %s',
    async (name) => expect(await tryBeside('Mina', name)).toBeNull(),
  )
})

describe('after a game', () => {
  async function atTheResult() {
    const party = await hostParty()
    const seats = await party.game(3, { holymoly: { days: 1, laps: 1 } })
    const tv = await party.ownerTv(seats[0].room.code)
    await party.runTo(tv, 'over')
    return { party, seats, tv, places: () => seats.map(({ room }) => room.inLobby) }
  }

  it('each may go to the lobby alone, and stays there through a reload; all follow the leader', async () => {
    const { party, seats, tv, places } = await atTheResult()
    await seats[1].send('lobby')
    seats[1].close()
    await seats[1].connect()
    expect(places()).toEqual([false, true, false])
    await tv.send('lobby')
    await party.settle()
    expect([places(), seats[2].phase.name]).toEqual([[true, true, true], 'over'])
  })

  it('asking for a rematch is not being ready for another game', async () => {
    const { party, seats, tv, places } = await atTheResult()
    await seats[1].send('ready', { ready: true })
    await tv.send('settings', { holymoly: { days: 2 } })
    await seats[2].send('ready', { ready: true })
    expect([await party.settle(), tv.room.startRefusal, places()]).toEqual([undefined, null, [true, true, true]])
    await tv.send('settings', { play: 'race' })
    expect(tv.room.players.map(({ ready }) => ready)).toEqual([false, false, true])
  })
})
