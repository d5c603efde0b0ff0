import { describe, expect, it } from 'vitest'
import { drawerOf, hostParty, humanOf, NAMES, wordOf } from '../../support/party'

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

describe('a class', () => {
  async function classOf(pupils, rooms, packs) {
    const party = await hostParty({ packs })
    const owner = await party.owner()
    await owner.send('class', { action: 'arrange', rooms })
    const guests = []
    for (const name of NAMES.slice(0, pupils)) guests.push(await party.guest(name))
    async function order(payload) {
      await owner.send('class', payload)
      await party.settle()
      return owner.view.overview.class?.rooms
    }
    await party.settle()
    return { party, owner, guests, order }
  }
  const sizes = (rooms) => rooms.map(({ players }) => players.length)

  it('is dealt evenly, and again when the number of rooms changes', async () => {
    const { owner, guests, order } = await classOf(11, 2)
    expect(sizes(owner.view.overview.class.rooms)).toEqual([6, 5])
    expect(sizes(await order({ action: 'arrange', rooms: 4 })).sort()).toEqual([2, 3, 3, 3])
    expect(sizes(await order({ action: 'arrange', rooms: 3 })).sort()).toEqual([3, 4, 4])
    expect(await guests[0].try('start')).toBe('notLeader')
    expect([await order({ action: 'arrange', rooms: 0 }), guests[0].room]).toEqual([undefined, null])
  })

  it('leaves each pupil their result and pictures when the number of rooms changes', async () => {
    const { party, guests, order } = await classOf(6, 2)
    await order({ action: 'settings', holymoly: { days: 1, laps: 1 } })
    await order({ action: 'start' })
    await party.runTo(guests[0], 'draw')
    for (const guest of guests.filter(({ id, phase }) => phase.drawerId === id))
      await guest.play('draw', { seq: 0, op: 'start', points: [guest.room.number, 0] })
    await party.runTo(guests[0], 'over')
    const before = guests.map(({ room }) => [room.match, room.number])
    await party.drop(guests[1], guests[3])
    for (const rooms of [1, 3]) await order({ action: 'arrange', rooms })
    for (const guest of guests) await (guest.socket.connected ? guest.send('resync') : guest.connect())
    expect(guests.map((guest) => [guest.room.match, guest.payloads('pictures').at(-1).days[0][0].points[0]])).toEqual(
      before,
    )
  })

  it('reports a room that has its own rules by those rules, and keeps them from the others', async () => {
    const { owner, guests, order } = await classOf(6, 2)
    await owner.send('tv')
    await owner.send('join room', { code: guests[0].room.code })
    await owner.send('settings', { holymoly: { preset: 'classic' } })
    expect(await owner.try('settings', { play: 'race' })).toBe('notInPreset')
    expect(owner.view.overview.class).toMatchObject({
      settings: { preset: 'shuffle' },
      rooms: [{ settings: { preset: 'classic' }, startRefusal: 'tooFewPlayers' }, { startRefusal: null }],
    })
    expect((await order({ action: 'arrange', rooms: 3 }))[2].settings.preset).toBe('shuffle')
  })

  it('does not start on the built-in words when its pack has been deleted', async () => {
    const packs = [{ id: 'week', name: 'Week 3', words: [{ ko: 'quokka', en: 'quokka', category: '', aliases: [] }] }]
    const { owner, guests, order } = await classOf(3, 1, packs)
    await order({ action: 'settings', holymoly: { categories: [], packs: ['week'] } })
    const pack = packs.pop()
    expect(await owner.try('class', { action: 'start' })).toBe('noWords')
    packs.push(pack)
    await order({ action: 'start' })
    expect(wordOf(guests).en).toBe('quokka')
  })

  it('is set up, started, watched and paused as one, and its owner is sent no secret', async () => {
    const { party, owner, guests, order } = await classOf(8, 3)
    await order({ action: 'settings', holymoly: { kids: true, categories: ['fantasy'] } })
    expect((await order({ action: 'start' })).map(({ game }) => game?.step)).toEqual(['role', 'role', undefined])
    const seats = guests.filter(({ room }) => room.number === 2)
    expect(seats[0].game.category.en).toBe('Fantasy')
    await party.runTo(seats[0], 'draw')
    await drawerOf(seats).play('draw', { seq: 0, op: 'start', points: [1, 2, 3, 4] })
    await owner.send('look')
    expect(
      owner
        .payloads('canvases')
        .at(-1)
        .map(({ strokes }) => strokes.length),
    ).toEqual([0, 1])
    expect(JSON.stringify(owner.frames)).not.toMatch(new RegExp(`"${wordOf(seats).en}"|human`))

    await order({ action: 'pause' })
    expect(guests.filter(({ room }) => room.match?.paused)).toHaveLength(6)
    expect(await owner.try('class', { action: 'arrange', rooms: 2 })).toBe('gameRunning')
    const tv = await party.connect()
    await tv.send('tv')
    await tv.send('join room', { code: seats[0].room.code })
    expect(tv.game).toMatchObject({ card: null, phase: { name: 'draw' } })
    expect((await order({ action: 'stop' })).map(({ game }) => game)).toEqual([null, null, null])
  })
})
