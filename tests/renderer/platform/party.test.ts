import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, it, onTestFinished, vi } from 'vitest'
import { holyMolyFace } from '../../../renderer/games/holymoly/face'
import { PartyLink } from '../../../renderer/platform/party'
import { hostParty } from '../../support/party'

/** A stretch of Wi-Fi that can go quiet without closing, as it does when a phone locks. */
async function wire(url) {
  const pairs = []
  const server = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1')
    for (const socket of [near, far]) socket.on('error', () => undefined)
    near.pipe(far).pipe(near)
    pairs.push([near, far])
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const cut = () => pairs.flat().forEach((socket) => socket.destroy())
  function unplug() {
    cut()
    server.close()
  }
  onTestFinished(unplug)
  return {
    unplug,
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    muteClient: () => pairs.forEach(([near, far]) => near.unpipe(far)),
  }
}

async function seatedLink({ canPoll = false } = {}) {
  const party = await hostParty()
  const seats = await party.lobby(3)
  const wifi = await wire(party.url)
  const tokens = []
  const link = new PartyLink({ url: wifi.url, canPoll, token: null, keepToken: (token) => tokens.push(token) })
  onTestFinished(() => link.close())
  const sketch = holyMolyFace.connect(link)
  const until = (condition) =>
    new Promise((resolve) => {
      const unsubscribe = link.store.subscribe(check)
      function check(state) {
        if (!condition(state)) return
        unsubscribe()
        resolve(state)
      }
      check(link.store.getState())
    })

  link.connect()
  await until((state) => state.view)
  await link.send('name', { name: 'Phone' })
  await link.send('join room', { code: seats[0].room.code })
  await link.send('ready', { ready: true })
  await party.start(seats)
  await until((state) => state.view.room.match)
  return { party, seats, wifi, link, sketch, tokens, until }
}

const phaseOf = (state) => state.view.room.match.game.phase.name

function fakeTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
}

it('makes the handshake by itself', async () => {
  const { party, until } = await seatedLink({ canPoll: true })
  party.clock.advance(8000)
  const { view } = await until((state) => phaseOf(state) === 'draw')
  expect(view.room.players.filter((player) => player.away)).toEqual([])
})

it('comes back to the same seat, card and chat when the link drops', async () => {
  const { seats, wifi, link, tokens, until } = await seatedLink()
  const before = link.store.getState().view
  wifi.cut()
  await until((state) => state.status === 'offline')
  expect(await link.send('chat', { text: 'lost' })).toBe('offline')
  await seats[0].send('chat', { text: 'Are you there?' })

  const after = await until((state) => state.status === 'online')
  expect(after.view).toEqual(before)
  expect(after.chat.map((line) => line.text)).toEqual(['Are you there?'])
  expect(tokens).toEqual([tokens[0], tokens[0]])
})

it('reconnects when the handshake has had no answer for 10 s', async () => {
  const { party, wifi, link, until } = await seatedLink()
  fakeTimeouts()
  wifi.muteClient()
  party.clock.advance(8000)
  await until((state) => phaseOf(state) === 'handshake')

  vi.advanceTimersByTime(9999)
  expect(link.store.getState().status).toBe('online')
  vi.advanceTimersByTime(1)
  expect(link.store.getState().status).toBe('connecting')
  vi.useRealTimers()
  await until((state) => phaseOf(state) === 'draw')
})

it('notices on waking that its connection is dead, and makes a new one', async () => {
  const { wifi, link, tokens, until } = await seatedLink()
  wifi.muteClient()
  link.wake()
  await until((state) => tokens.length === 2 && state.status === 'online')
  expect(await link.send('chat', { text: 'Back' })).toBeNull()
})

it('stops trying when the party is over, or the seat is open elsewhere', async () => {
  const { party, link, tokens, until } = await seatedLink()
  await party.connect(tokens[0])
  await until((state) => state.status === 'replaced')
  link.connect()
  await until((state) => state.status === 'online')
  await party.close()
  expect((await until((state) => state.status !== 'online')).status).toBe('partyOver')
})

it('gives up its last view when the host has been gone for 30 s', async () => {
  const { wifi, link, until } = await seatedLink()
  fakeTimeouts()
  wifi.unplug()
  await until((state) => state.status === 'offline')
  vi.advanceTimersByTime(29_999)
  expect(link.store.getState().view).not.toBeNull()
  vi.advanceTimersByTime(1)
  expect(link.store.getState().view).toBeNull()
})

/** As a phone finds on waking: the host's ping is overdue, and no timer has yet run to say so. */
function afterOversleeping(act) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 })
  const result = act()
  vi.useRealTimers()
  return result
}

it('refuses a command pressed on a link that has died unnoticed, and never delivers it', async () => {
  const { link, tokens, until } = await seatedLink()
  expect(await afterOversleeping(() => link.send('chat', { text: 'Late' }))).toBe('offline')
  await until((state) => tokens.length === 2 && state.status === 'online')
  await link.send('chat', { text: 'Back' })
  const { chat } = await until((state) => state.chat.at(-1)?.text === 'Back')
  expect(chat.map((line) => line.text)).toEqual(['Back'])
})

it('still delivers, once, the ink drawn on such a link', async () => {
  const { party, seats, link, sketch, until } = await seatedLink()
  const { id } = link.store.getState().view.you
  while (seats[0].phase.drawerId !== id || seats[0].phase.name !== 'draw') {
    party.clock.advanceToTimer()
    await party.settle()
    await seats[0].until(() => seats[0].phase.name !== 'handshake')
  }
  const { turn } = seats[0].game
  await until((state) => phaseOf(state) === 'draw' && state.view.room.match.game.turn === turn)

  afterOversleeping(() => sketch.draw(id, turn, { op: 'start', points: [1, 2, 3, 4] }))
  await expect.poll(() => sketch.days[0], { timeout: 20_000 }).toMatchObject([{ points: [1, 2, 3, 4] }])
  await party.settle()
  expect(seats[0].frames.filter(({ event }) => event === 'draw')).toHaveLength(1)
})
