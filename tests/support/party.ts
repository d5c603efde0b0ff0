import { onTestFinished } from 'vitest'
import { startHost } from '../../electron/host/host'
import { PARTY_RULES } from '../../shared/catalog/party'
import { openOwner } from './arcade'
import { Client } from './client'
import { manualClock } from './clock'
import { newPagesDir } from './folders'

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Io', 'Jo', 'Kit', 'Lu', 'Max']

/** As the store does: a result takes the place of an earlier one with its id. */
export const keepIn = (rows) => async (row) => {
  rows.splice(0, rows.length, ...rows.filter(({ id }) => id !== row.id), row)
}

/** A real host on loopback, on a clock that the test moves. */
export async function hostParty({ port = 0, packs = [], catalog = PARTY_RULES } = {}) {
  const clock = manualClock()
  const records = []
  const clients = []
  const host = await startHost({
    port,
    bind: '127.0.0.1',
    pagesDir: newPagesDir(),
    clock,
    catalog,
    record: keepIn(records),
    recordName: () => undefined,
    stored: { result: async () => null, picture: async () => null },
    packs: () => packs,
  })
  const [url, token] = [`http://127.0.0.1:${host.port}`, host.ownerToken]
  let closing
  const close = () => (closing ??= host.close())
  onTestFinished(async () => {
    for (const client of clients) client.close()
    await close()
  })

  return Object.assign(partyAt(url, token, clock, clients), { records, close, seatTv: host.seatTv })
}

/** The same, hosted by a whole arcade with its store. */
export async function hostStoredParty(dataDir) {
  const owner = await openOwner(dataDir)
  const { url, token } = await owner.ask('party.start')
  const clients = []
  onTestFinished(() => clients.forEach((client) => client.close()))
  return Object.assign(partyAt(url, token, owner.clock, clients), owner)
}

function partyAt(url, token, clock, clients) {
  const party = {
    url,
    clock,

    connect(guestToken, options) {
      const client = new Client(url, guestToken, options)
      clients.push(client)
      return client.connect()
    },

    async guest(name, code) {
      const client = await party.connect()
      await client.send('name', { name })
      if (code) await client.send('join room', { code })
      return client
    },

    /** `settle` no longer waits for these clients, and the test no longer holds them. */
    forget(...gone) {
      clients.splice(0, clients.length, ...clients.filter((client) => !gone.includes(client)))
    },

    owner: () => party.connect(token),

    async ownerTv(code) {
      const tv = await party.connect(token)
      await tv.send('tv')
      await (code ? tv.send('join room', { code }) : tv.send('create room'))
      return tv
    },

    /** Until nothing is on its way to or from anyone. */
    async settle() {
      const flushAll = () =>
        Promise.all(clients.filter((client) => client.socket.connected).map((client) => client.flush()))
      const frameCount = () => clients.reduce((count, client) => count + client.frames.length, 0)
      for (let seen = -1; seen !== frameCount();) {
        seen = frameCount()
        // Once for the host to have all that was sent, and once for all to have its answers.
        await flushAll()
        await flushAll()
      }
    },

    async wait(ms) {
      clock.advance(ms)
      await party.settle()
    },

    /** Lets time run, step by step, until a client sees that phase. */
    async runTo(client, phaseName) {
      await client.flush()
      while (client.phase.name !== phaseName) {
        clock.advanceToTimer()
        await party.settle()
      }
    },

    async drop(client, witness) {
      client.close()
      await witness.until(() => witness.room.players.find((player) => player.id === client.id).away)
    },

    async lobby(count, settings = {}) {
      const leader = await party.guest(NAMES[0])
      await leader.send('create room')
      await leader.send('settings', settings)
      const seats = [leader]
      while (seats.length < count)
        seats.push(await party.guest(NAMES[seats.length] ?? `P${seats.length}`, leader.room.code))
      await party.settle()
      return seats
    },

    async start(seats) {
      for (const seat of seats.slice(1)) await seat.send('ready', { ready: true })
      await seats[0].send('start')
      await party.settle()
      return seats
    },

    game: async (count, settings) => party.start(await party.lobby(count, settings)),
  }
  return party
}

export const humanOf = (seats) => seats.find((seat) => seat.game.card.role === 'human')
export const ghostsOf = (seats) => seats.filter((seat) => seat.game.card.role === 'ghost')
export const drawerOf = (seats, witness = seats[0]) => seats.find((seat) => seat.id === witness.phase.drawerId)
export const wordOf = (seats) => ghostsOf(seats)[0].game.card.word
