import { once } from 'node:events'
import { connect } from 'node:net'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { drawerOf, hostParty } from '../../support/party'

async function gameAtFirstTurn() {
  const party = await hostParty()
  const seats = await party.game(3)
  await party.runTo(seats[0], 'draw')
  const drawer = drawerOf(seats)
  const [idle, witness] = seats.filter((seat) => seat !== drawer)
  const heard = witness.frames.length

  /** Nothing reached anyone else, and the drawer can still draw their first batch. */
  async function expectUntouched() {
    await party.settle()
    expect(witness.frames).toHaveLength(heard)
    await drawer.play('draw', { seq: 0, op: 'start', points: [1, 1] })
    await party.settle()
    expect(witness.frames.slice(heard).map((frame) => frame.event)).toEqual(['draw'])
  }
  return { party, drawer, idle, witness, turn: drawer.game.turn, expectUntouched }
}

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))

describe('a bad message is refused, and changes nothing', () => {
  it('when it is malformed or oversized', async () => {
    const { drawer, turn, expectUntouched } = await gameAtFirstTurn()
    const ink = { turn, seq: 0, op: 'start' }
    const cases = [
      ['chat', null, 'malformed'],
      ['chat', 'hello', 'malformed'],
      ['chat', { text: 7 }, 'malformed'],
      ['chat', { text: ' \u3164 ' }, 'malformed'],
      ['chat', { text: nested(1000) }, 'malformed'],
      ['chat', { text: Buffer.alloc(8) }, 'malformed'],
      ['chat', { text: '가'.repeat(201) }, 'tooLong'],
      ['chat', { text: 'x'.repeat(900_000) }, 'tooLong'],
      ['name', { name: 'x'.repeat(13) }, 'tooLong'],
      ['name', { name: `x${'\u0301'.repeat(500)}` }, 'tooLong'],
      ['draw', { ...ink, points: [] }, 'malformed'],
      ['draw', { ...ink, points: [1, 2, 3] }, 'malformed'],
      ['draw', { ...ink, points: [1.5, 2] }, 'malformed'],
      ['draw', { ...ink, points: [0, 1001] }, 'tooLong'],
      ['draw', { ...ink, points: [-1, 0] }, 'tooLong'],
      ['draw', { ...ink, points: Array(2 * 257).fill(1) }, 'tooLong'],
      ['draw', { ...ink, points: Array(200_000).fill('') }, 'tooLong'],
      ['draw', { ...ink, op: 'erase', points: [1, 1] }, 'malformed'],
      ['settings', { holymoly: { categories: [] } }, 'malformed'],
      ['settings', { holymoly: { seconds: { draw: 0 } } }, 'malformed'],
      ['constructor', {}, 'unknownEvent'],
      ['get next turn', 'success', 'unknownEvent'],
      [42, {}, 'unknownEvent'],
    ]
    for (const [event, payload, refusal] of cases)
      expect([event, await drawer.try(event, payload)]).toEqual([event, refusal])
    await expectUntouched()
  })

  it('when it is out of turn', async () => {
    const { drawer, idle, turn, expectUntouched } = await gameAtFirstTurn()
    const ink = { seq: 0, op: 'start', points: [1, 1] }
    const cases = [
      [idle, 'draw', { ...ink, turn }],
      [idle, 'draw', { ...ink, turn, by: drawer.id }],
      [idle, 'end turn', { turn }],
      [drawer, 'draw', { ...ink, turn: turn - 1 }],
      [drawer, 'end talk', { turn }],
      [drawer, 'vote', { turn, playerId: idle.id }],
      [drawer, 'answer', { turn, text: 'cat', send: true }],
      [drawer, 'send next turn', { turn: turn + 1 }],
    ]
    for (const [client, event, payload] of cases)
      expect([event, await client.try(event, payload)]).toEqual([event, 'outOfTurn'])
    await expectUntouched()
  })

  it('when its sender is in no room, or in another', async () => {
    const { party, drawer, turn, expectUntouched } = await gameAtFirstTurn()
    const stranger = await party.guest('Stranger')
    const aimed = {
      code: drawer.room.code,
      turn,
      seq: 0,
      op: 'start',
      points: [1, 1],
      text: 'Boo',
      playerId: drawer.id,
      paused: true,
    }
    for (const event of ['chat', 'draw', 'vote', 'pause', 'remove', 'start', 'send next turn', 'leave room']) {
      expect([event, await stranger.try(event, aimed)]).toEqual([event, 'notInRoom'])
    }
    await stranger.send('create room')
    expect(await stranger.try('draw', aimed)).toBe('noGame')
    expect(await stranger.try('remove', aimed)).toBe('noSuchPlayer')
    await stranger.send('chat', aimed)
    await expectUntouched()
  })

  it('when it is any JSON at all', async () => {
    const errors = vi.spyOn(console, 'error')
    const { idle, expectUntouched } = await gameAtFirstTurn()
    const events = [
      'name',
      'chat',
      'draw',
      'vote',
      'answer',
      'colour',
      'ready',
      'join room',
      'remove',
      'end turn',
      'send next turn',
    ]
    for (const [event, payload] of fc.sample(fc.tuple(fc.constantFrom(...events), fc.jsonValue()), {
      seed: 3,
      numRuns: 400,
    })) {
      expect(await idle.try(event, payload)).toMatch(/^(malformed|tooLong)$/)
    }
    expect(errors).not.toHaveBeenCalled()
    await expectUntouched()
  })
})

it('names the field at fault, by an event when no acknowledgement was asked for', async () => {
  const { drawer } = await gameAtFirstTurn()
  drawer.socket.emit('chat', { text: false }, 5)
  await drawer.flush()
  expect(drawer.payloads('refused')).toEqual([
    { ok: false, event: 'chat', refusal: 'malformed', detail: expect.stringMatching(/^text: /) },
  ])
})

it('relays only the fields it parsed, and keeps markup as text', async () => {
  const { party, drawer, witness, turn } = await gameAtFirstTurn()
  await drawer.send('draw', { turn, seq: 0, op: 'start', points: [1, 1], by: witness.id, extra: nested(1000) })
  await drawer.send('chat', { text: '<i>1 & 2</i>', name: 'Someone else' })
  await party.settle()
  expect(witness.payloads('draw')).toEqual([{ turn, seq: 0, op: 'start', points: [1, 1], by: drawer.id }])
  expect(witness.payloads('chat')).toMatchObject([{ text: '<i>1 & 2</i>', name: drawer.view.you.name }])
})

it('closes only the connection that sends a packet past the limit, and keeps its seat', async () => {
  const { party, drawer, idle } = await gameAtFirstTurn()
  idle.socket.emit('chat', { text: 'x'.repeat(1_100_000) })
  await once(idle.socket, 'disconnect')
  await drawer.play('draw', { seq: 0, op: 'start', points: [1, 1] })
  expect((await party.connect(idle.token)).game.card).toEqual(idle.game.card)
})

describe('connecting', () => {
  it.each([{ protocol: 2 }, {}, { protocol: '1' }])('with the handshake %j is refused', async (auth) => {
    const party = await hostParty()
    await expect(party.connect(undefined, { auth })).rejects.toThrow('wrongProtocol')
  })

  it('from a page of another origin is refused, but not from the installed app', async () => {
    const party = await hostParty()
    const from = (origin) => party.connect(undefined, { extraHeaders: { origin } })
    await expect(from('http://elsewhere.test')).rejects.toThrow()
    await expect(from('null')).rejects.toThrow()
    expect((await from('app://oraksil')).view.room).toBeNull()
  })

  it('works by polling alone', async () => {
    const party = await hostParty()
    expect(await (await party.connect(undefined, { transports: ['polling'] })).try('name', { name: 'Slow' })).toBeNull()
  })
})

it.each([
  ['GET // HTTP/1.1', 404],
  ['GET /%E0%A4%A HTTP/1.1', 404],
  ['GET /../../package.json HTTP/1.1', 404],
  ['GET / HTTP/1.1\r\nRange: bytes=9-2', 200],
  ['POST / HTTP/1.1', 405],
  ['NONSENSE', 400],
])('answers the request %j, and goes on serving', async (request, status) => {
  const party = await hostParty()
  const socket = connect(new URL(party.url).port, '127.0.0.1')
  socket.write(`${request}\r\nHost: party\r\n\r\n`)
  const [reply] = await once(socket, 'data')
  socket.destroy()
  expect(Number(String(reply).split(' ')[1])).toBe(status)
  expect((await fetch(party.url)).headers.get('content-security-policy')).toContain("default-src 'self'")
})
