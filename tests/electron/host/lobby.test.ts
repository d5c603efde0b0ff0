import { describe, expect, it } from 'vitest'
import { hostParty, NAMES } from '../../support/party'

const names = (client) => client.room.players.map((player) => player.name)

describe('the hall', () => {
  it('lists public rooms live, with seats and state, and never a private one', async () => {
    const party = await hostParty()
    const visitor = await party.guest('Visitor')
    await (await party.guest('Shy')).send('create room', { private: true })
    const seats = await party.lobby(3)
    const listed = {
      code: seats[0].room.code,
      leaderName: 'Ada',
      preset: 'shuffle',
      players: 3,
      capacity: 12,
      playing: false,
      number: null,
      play: 'holymoly',
    }
    expect(visitor.view.rooms).toEqual([listed])

    await party.start(seats)
    expect(visitor.view.rooms).toEqual([{ ...listed, playing: true }])

    for (const seat of seats) await seat.send('leave room')
    await party.settle()
    expect(visitor.view.rooms).toEqual([])
    expect(party.clock.timerCount).toBe(0)
  })

  it('lets anyone into a private room by its code', async () => {
    const party = await hostParty()
    const [leader] = await party.lobby(1, { private: true })
    const guest = await party.guest('Guest')
    expect(await guest.try('join room', { code: 'nope' })).toBe('noSuchRoom')
    await guest.send('join room', { code: ` ${leader.room.code} ` })
    expect(names(guest)).toEqual(['Ada', 'Guest'])
    expect(await guest.try('create room')).toBe('inRoom')
  })

  it('joins at random a public room that is waiting, and opens one if there is none', async () => {
    const party = await hostParty()
    const [playing] = await party.game(3, { private: true })
    const first = await party.guest('First')
    await first.send('join random')
    expect(first.room.code).not.toBe(playing.room.code)
    const second = await party.guest('Second')
    await second.send('join random')
    expect(names(second)).toEqual(['First', 'Second'])
  })

  it('wants a name first, and one that nobody here has', async () => {
    const party = await hostParty()
    await party.guest('Mina')
    const guest = await party.connect()
    expect(await guest.try('create room')).toBe('needName')
    expect(await guest.try('name', { name: ' MINA ' })).toBe('nameTaken')
  })
})

describe('a room', () => {
  it('seats twelve in twelve colours, and no more', async () => {
    const party = await hostParty()
    const [leader] = await party.lobby(12)
    expect(new Set(leader.room.players.map((player) => player.colour)).size).toBe(12)
    expect(await (await party.guest(NAMES[12])).try('join room', { code: leader.room.code })).toBe('roomFull')
    expect(await leader.try('settings', { holymoly: { preset: 'classic' } })).toBe('tooManyPlayers')
  })

  it('lets a player take any colour that is free', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.lobby(2)
    expect(await bo.try('colour', { colour: 'red' })).toBe('colourTaken')
    await ada.send('colour', { colour: 'teal' })
    await bo.send('colour', { colour: 'red' })
    expect(bo.room.players.map((player) => player.colour)).toEqual(['teal', 'red'])
  })

  it.each([
    ['shuffle', 3],
    ['classic', 4],
  ])('starts %s with %i, once the others are ready', async (preset, fewest) => {
    const party = await hostParty()
    const [leader, ...others] = await party.lobby(fewest - 1, { holymoly: { preset } })
    for (const other of others) await other.send('ready', { ready: true })
    expect(await leader.try('start')).toBe('tooFewPlayers')
    const last = await party.guest('Last', leader.room.code)
    expect(await leader.try('start')).toBe('notAllReady')
    await last.send('ready', { ready: true })
    await leader.send('start')
    expect(leader.phase.name).toBe('role')
    expect(await leader.try('settings', { strict: true })).toBe('gameRunning')
  })

  it('takes controls only from its leader', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.lobby(3)
    const attempts = {
      start: {},
      stop: {},
      pause: { paused: true },
      settings: { strict: true },
      remove: { playerId: ada.id },
    }
    for (const [event, payload] of Object.entries(attempts)) expect(await bo.try(event, payload)).toBe('notLeader')
  })

  it('gives a new preset its own times, and keeps the other settings', async () => {
    const party = await hostParty()
    const [leader] = await party.lobby(1, { holymoly: { days: 5, hint: 'hard', seconds: { draw: 60 } } })
    await leader.send('settings', { holymoly: { preset: 'classic', seconds: { talk: 45 } } })
    expect(leader.room.settings.holymoly).toMatchObject({
      days: 5,
      hint: 'hard',
      laps: 1,
      seconds: { draw: 10, talk: 45 },
    })
  })

  it('tells a removed player why, and sends them nothing more', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.lobby(3)
    await ada.send('remove', { playerId: bo.id })
    await ada.send('chat', { text: 'Gone?' })
    await party.settle()
    expect(bo.view).toMatchObject({ room: null, notice: { reason: 'removed' } })
    expect(bo.payloads('chat')).toEqual([])
    expect(await bo.try('chat', { text: 'Still here' })).toBe('notInRoom')
  })

  it('passes leadership on when the leader leaves, or sleeps for 20 s', async () => {
    const party = await hostParty()
    const [ada, bo, cy] = await party.lobby(3)
    await ada.send('leave room')
    await party.drop(bo, cy)
    await party.wait(19_999)
    expect(cy.room).toMatchObject({ leaderId: bo.id, canLead: false })
    await party.wait(1)
    expect(cy.room).toMatchObject({ leaderId: cy.id, canLead: true })
  })

  it('keeps its chat to itself, in the lobby and in every step', async () => {
    const party = await hostParty()
    const outsider = await party.guest('Outsider')
    await outsider.send('create room')
    const seats = await party.lobby(3, { holymoly: { days: 1 } })
    await seats[0].send('chat', { text: '0' })
    await party.start(seats)
    for (const [index, step] of ['role', 'draw', 'talk', 'vote', 'guess', 'result', 'over'].entries()) {
      await party.runTo(seats[0], step)
      await seats[0].send('chat', { text: String(index + 1) })
    }
    await party.settle()
    expect(
      seats[1]
        .payloads('chat')
        .map((line) => line.text)
        .join(''),
    ).toBe('01234567')
    expect(outsider.payloads('chat')).toEqual([])
  })

  it('offers a rematch: flags are reset and a new game starts from nothing', async () => {
    const party = await hostParty()
    const seats = await party.game(3, { holymoly: { days: 1 } })
    await party.runTo(seats[0], 'over')
    expect(await seats[0].try('start')).toBe('notAllReady')
    expect(
      (await party.guest('Newcomer', seats[0].room.code).then((guest) => (seats.push(guest), guest))).room.match,
    ).toBeNull()
    await party.start(seats)
    expect(seats[0].game.players.map((player) => player.points)).toEqual([0, 0, 0, 0])
  })
})

describe('watchers', () => {
  it('the owner’s TV has no seat, and every control', async () => {
    const party = await hostParty()
    const tv = await party.ownerTv()
    const seats = []
    for (const name of NAMES.slice(0, 4)) seats.push(await party.guest(name, tv.room.code))
    await tv.send('settings', { holymoly: { days: 2 } })
    await tv.send('remove', { playerId: seats.pop().id })
    for (const seat of seats) await seat.send('ready', { ready: true })
    await tv.send('start')
    await tv.send('pause', { paused: true })
    expect(tv.room.match).toMatchObject({ paused: true, game: { days: 2, card: null } })
    expect(names(tv)).toEqual(['Ada', 'Bo', 'Cy'])
    expect(await tv.try('chat', { text: 'Hello' })).toBe('notSeated')
    await tv.send('stop')
    expect(tv.phase.result.ending).toBe('stopped')
    expect(party.records).toEqual([])
  })

  it('a guest who calls themselves a TV gets no controls', async () => {
    const party = await hostParty()
    const [leader] = await party.lobby(3)
    const guest = await party.connect()
    await guest.send('tv')
    await guest.send('join room', { code: leader.room.code })
    expect(await guest.try('remove', { playerId: leader.id })).toBe('notLeader')
  })

  it('a late arrival watches, and is seated for the next game', async () => {
    const party = await hostParty()
    const seats = await party.game(3, { holymoly: { days: 1 } })
    await party.runTo(seats[0], 'vote')
    const late = await party.guest('Late', seats[0].room.code)
    expect(late.game.card).toBeNull()
    expect(await late.try('vote', { turn: late.game.turn, playerId: seats[0].id })).toBe('notSeated')
    expect(await late.try('chat', { text: 'It is Bo' })).toBe('notSeated')

    await party.runTo(late, 'over')
    await party.start([...seats, late])
    expect(late.game.card).not.toBeNull()
  })
})

it('tells guests that the party is over, and keeps the days already played', async () => {
  const party = await hostParty()
  const [guest] = await party.game(3)
  await party.runTo(guest, 'result')
  await party.close()
  await guest.until(() => guest.payloads('closing').length > 0)
  expect(guest.payloads('closing')).toEqual(['partyOver'])
  expect(party.records).toMatchObject([{ detail: { ending: 'stopped' }, pictures: [{ strokes: [] }] }])
  expect(party.clock.timerCount).toBe(0)
})

it.each([
  ['can only poll', ['polling']],
  ['is still moving from polling to a WebSocket', ['polling', 'websocket']],
])('gets the goodbye to a guest who %s', async (_, transports) => {
  const party = await hostParty()
  const guest = await party.connect(undefined, { transports })
  const gone = new Promise((resolve) => guest.socket.once('disconnect', resolve))
  await party.close()
  await gone
  expect(guest.payloads('closing')).toEqual(['partyOver'])
})

it('shows everyone each guest’s vote for the next game, until a game starts', async () => {
  const party = await hostParty()
  const seats = await party.lobby(3)
  const wishes = () => seats[0].room.players.map(({ wish }) => wish)
  for (const [seat, play] of [
    [1, 'guess'],
    [2, 'cup'],
    [1, 'relay'],
  ])
    await seats[seat].send('wish', { play })
  expect(await seats[1].try('wish', { play: 'chess' })).toBe('noSuchChoice')
  await party.settle()
  expect([wishes(), seats[0].room.settings.play]).toEqual([[undefined, 'relay', 'cup'], 'holymoly'])
  await party.start(seats)
  expect([wishes(), await seats[1].try('wish', { play: null })]).toEqual([
    [undefined, undefined, undefined],
    'gameRunning',
  ])
})

it('lets the leader alone set a computer’s strength', async () => {
  const [leader, guest] = await (await hostParty()).lobby(2, { play: 'race' })
  await leader.send('add computer')
  const set = (client, { id }) => client.try('strength', { playerId: id, strength: 'hard' })
  const computer = leader.room.players[2]
  expect([await set(guest, computer), await set(leader, guest), await set(leader, computer)]).toEqual([
    'notLeader',
    'noSuchPlayer',
    null,
  ])
  expect([computer.strength, leader.room.players[2].strength]).toEqual(['normal', 'hard'])
})
