import { describe, expect, it } from 'vitest'
import { drawerOf, hostParty, NAMES, wordOf } from '../../support/party'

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
  await manage(owner, bo, 'mute')
  await ada.send('resync')
  expect(ada.game.players.map(({ name }) => name)).toContain('Polite')
  expect(ada.payloads('chat history').at(-1)).toMatchObject([{ name: 'Polite' }])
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

describe('a class', () => {
  async function classOf(pupils, rooms) {
    const party = await hostParty()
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

  it('is set up, started, watched and paused as one, and its owner is sent no secret', async () => {
    const { party, owner, guests, order } = await classOf(8, 3)
    await order({ action: 'settings', holymoly: { kids: true, categories: ['fantasy'] } })
    expect((await order({ action: 'start' })).map(({ game }) => game?.step)).toEqual(['role', 'role', undefined])
    const seats = guests.filter(({ room }) => room.number === 2)
    expect(seats[0].game.category.en).toBe('Fairy tales')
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
