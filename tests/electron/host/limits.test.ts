import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, it } from 'vitest'
import { hasSpaceFor } from '../../../electron/host/host'
import {
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_AN_ADDRESS,
  MESSAGE_RATE,
  WRONG_CODE_RATE,
} from '../../../shared/protocol/limits'
import { drawerOf, hostParty } from '../../support/party'

const times = (count, task) => Promise.all(Array.from({ length: count }, (_, index) => task(index)))
const hungUp = (client) => new Promise((resolve) => client.socket.once('disconnect', resolve))

it('refuses a client that sends too fast, until it has waited', async () => {
  const party = await hostParty()
  const client = await party.connect()
  const refusals = await times(MESSAGE_RATE.burst + 5, () => client.try('dismiss notice'))
  expect(refusals.filter(Boolean)).toEqual(Array(5).fill('tooFast'))
  client.close()
  await client.connect()
  expect(await client.try('dismiss notice')).toBe('tooFast')
  party.clock.advance(100)
  expect(await client.try('dismiss notice')).toBeNull()
})

it.each([
  ['small', 'dismiss notice', {}],
  ['costly', 'chat', { text: 'hi' }],
])('hangs up at the 2,000th refusal of %s messages, however slowly they add up', async (_, event, payload) => {
  const party = await hostParty()
  const client = await party.connect()
  for (let refused = 0; refused < 1999; party.clock.advance(1000)) {
    const answers = await times(Math.min(500, 1999 - refused), () => client.try(event, payload))
    refused += answers.filter((answer) => answer === 'tooFast').length
    if (1999 - refused < 500) party.clock.advance = () => undefined
  }
  expect(client.payloads('closing')).toEqual([])
  const gone = hungUp(client)
  expect(await client.try(event, payload)).toBe('tooFast')
  await gone
  expect(client.payloads('closing')).toEqual(['flooding'])
})

it('counts a large message as many', async () => {
  const client = await (await hostParty()).connect()
  const refusals = []
  for (let count = 0; count < 6; count++) refusals.push(await client.try('chat', { text: 'x'.repeat(900_000) }))
  expect(refusals).toEqual([...Array(5).fill('tooLong'), 'tooFast'])
})

it('stops a client guessing room codes, even the right one, and nobody else', async () => {
  const party = await hostParty()
  const [{ room }] = await party.lobby(1, { private: true })
  const guesser = await party.guest('Guesser')
  await times(WRONG_CODE_RATE.burst, () => guesser.try('join room', { code: 'none' }))
  expect(await guesser.try('join room', room)).toBe('tooManyTries')
  expect((await party.guest('Invited', room.code)).room.players).toHaveLength(2)
  party.clock.advance(1000 / WRONG_CODE_RATE.perSecond)
  expect(await guesser.try('join room', room)).toBeNull()
})

it('lets in only so many connections, from one device and in all', () => {
  const from = (address) => ({ handshake: { address } })
  const crowd = (count, addressOf) => Array.from({ length: count }, (_, index) => from(addressOf(index)))
  const hasRoom = (address, others) => hasSpaceFor(from(address), others)
  const hog = crowd(MAX_CONNECTIONS_AN_ADDRESS, () => '::ffff:10.0.0.2')
  expect([hasRoom('10.0.0.2', hog), hasRoom('10.0.0.3', hog)]).toEqual([false, true])
  expect([MAX_CONNECTIONS - 1, MAX_CONNECTIONS].map((count) => hasRoom('10.0.0.3', crowd(count, String)))).toEqual([
    true,
    false,
  ])
})

it(
  'plays 30 rooms of 8 at once with nothing lost, beside a flooding client and a stalled one',
  { timeout: 120_000 },
  async () => {
    const party = await hostParty()
    const owner = await party.owner()
    await owner.send('class', { action: 'arrange', rooms: 30 })
    const guests = []
    for (let count = 0; count < 240; count++) guests.push(await party.guest(`Pupil ${count}`))
    await owner.send('class', { action: 'settings', holymoly: { preset: 'shuffle', days: 1 } })
    await owner.send('class', { action: 'start' })
    await party.settle()
    const rooms = owner.view.overview.class.rooms.map(({ code }) => guests.filter(({ room }) => room.code === code))
    const [flooder, stalled] = [await party.connect(), await party.connect()]
    await stalled.send('tv')
    await stalled.send('join room', guests[0].room)
    await party.runTo(guests[0], 'draw')

    // It goes on asking for the whole picture, and reads none of it.
    const dots = Array.from({ length: 512 }, () => 999)
    const heavy = drawerOf(rooms[0])
    await times(30, (seq) => heavy.play('draw', { seq, op: 'start', points: dots }))
    stalled.socket.io.engine.transport.ws.pause()
    const isStalledAway = () => owner.view.overview.guests.find(({ id }) => id === stalled.id).connected === false
    party.forget(stalled)
    await owner.send('class', { action: 'pause' })
    while (!isStalledAway()) {
      for (let count = 0; count < 40; count++) stalled.socket.emit('resync')
      party.clock.advance(10_000)
      await owner.flush()
    }
    stalled.socket.io.engine.transport.ws.terminate()
    await owner.send('class', { action: 'resume' })
    await heavy.play('end turn')
    await party.settle()

    const flooded = hungUp(flooder)
    for (let count = 0; count < 6000; count++) flooder.socket.emit('dismiss notice')
    party.forget(flooder)
    for (let turn = 0; turn < 8; turn++) {
      const drawers = rooms.map((seats) => drawerOf(seats)).filter(Boolean)
      await Promise.all(
        drawers.map((drawer) => times(10, (seq) => drawer.play('draw', { seq, op: 'start', points: [turn, seq] }))),
      )
      await Promise.all(drawers.map((drawer) => drawer.play('end turn')))
      await party.settle()
    }
    await flooded
    expect(flooder.payloads('closing')).toEqual(['flooding'])
    await party.runTo(guests.at(-1), 'over')
    await party.runTo(guests[0], 'over')
    expect(party.records.map(({ pictures: [{ strokes }] }) => strokes.length).sort()).toEqual([
      100,
      ...Array(29).fill(80),
    ])
    for (const seats of rooms.slice(1))
      expect(seats.map((seat) => seat.payloads('draw').length)).toEqual(Array(8).fill(70))
    expect(guests.flatMap((guest) => guest.payloads('refused'))).toEqual([])
  },
)

it('holds no more memory after 200 games than before them', { timeout: 120_000 }, async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const party = await hostParty()
  const ink = Array.from({ length: 512 }, () => 500)
  async function heapAfter(games) {
    for (let game = 0; game < games; game++) {
      const seats = await party.game(3, { holymoly: { days: 1, laps: 1 } })
      await party.runTo(seats[0], 'draw')
      await times(20, (seq) => drawerOf(seats).play('draw', { seq, op: 'start', points: ink }))
      await party.runTo(seats[0], 'over')
      for (const seat of seats) await seat.send('leave room')
      for (const seat of seats) seat.close()
      party.forget(...seats)
      expect(party.records.splice(0)).toHaveLength(1)
    }
    collect()
    return process.memoryUsage().heapUsed
  }
  // One game's ink alone is 80 kB, so keeping them would be 16 MB.
  const before = await heapAfter(20)
  expect((await heapAfter(200)) - before).toBeLessThan(3_000_000)
  expect(party.clock.timerCount).toBe(0)
})
