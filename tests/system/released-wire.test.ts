// A program written from the protocol as it was first released. It imports nothing of the product, and must keep
// passing as it stands: a change that needs it edited breaks somebody's client.
import { io } from 'socket.io-client'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PARTY_LINE, serve } from '../support/programs'

const QUICK = { days: 1, laps: 1, seconds: { role: 2, draw: 60, talk: 60, vote: 5, guess: 60, result: 2 } }
const RACE = { game: '2048', mode: 'even-4', seconds: 15 }
const sockets = []
let dir, host, url

beforeAll(async () => {
  dir = mkdtempSync(join(tmpdir(), 'oraksil-'))
  host = serve(dir, '--party')
  url = await host.printed(PARTY_LINE)
})

afterAll(async () => {
  for (const socket of sockets) socket.close()
  await host.stop()
  rmSync(dir, { recursive: true })
})

async function connect(token) {
  const socket = io(url, { auth: { protocol: 1, token }, forceNew: true, reconnection: false })
  sockets.push(socket)
  const heard = {}
  const last = (event) => heard[event]?.at(-1)
  const client = {
    heard,
    last,
    id: () => last('view').you.id,
    room: () => last('view').room,
    ask: (event, payload = {}) => socket.emitWithAck(event, payload),
    send: async (event, payload) => expect([event, await client.ask(event, payload)]).toEqual([event, { ok: true }]),
    until: (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 50 }),
    socket,
  }
  let shaken
  socket.onAny((event, payload) => {
    ;(heard[event] ??= []).push(payload)
    const match = event === 'view' && payload.room?.match
    if (!match || match.game.phase.name !== 'handshake' || shaken === `${match.id} ${match.game.turn}`) return
    shaken = `${match.id} ${match.game.turn}`
    if (match.game.card) socket.emit('send next turn', { turn: match.game.turn })
  })
  await client.until(() => last('view'))
  return client
}

async function startRoom(prefix, settings) {
  const [tv, ...seats] = await Promise.all([0, 1, 2, 3].map(() => connect()))
  for (const [index, seat] of seats.entries()) await seat.send('name', { name: `${prefix} ${index}` })
  await seats[0].send('create room', {})
  await seats[0].send('settings', settings)
  await tv.send('tv')
  const { code } = seats[0].room()
  await tv.until(() => tv.last('view').rooms.some((room) => room.code === code))
  expect(tv.last('view').rooms).toContainEqual(
    expect.objectContaining({ code, play: settings.play, preset: 'shuffle', players: 1, playing: false }),
  )
  for (const other of [tv, ...seats.slice(1)]) await other.send('join room', { code })
  for (const seat of seats.slice(1)) await seat.send('ready', { ready: true })
  expect(await seats[1].ask('start')).toEqual({ ok: false, refusal: 'notLeader' })
  await seats[0].send('start')
  return { tv, seats }
}

/** Everyone draws a line, the ghosts catch the human, and the human guesses the word. */
async function playHolyMoly({ tv, seats }) {
  const gameOf = (client) => client.room().match?.game
  const reach = (name) => Promise.all([tv, ...seats].map((each) => each.until(() => gameOf(each)?.phase.name === name)))
  const play = (seat, event, payload) => seat.send(event, { turn: gameOf(seat).turn, ...payload })
  await reach('draw')
  const human = seats.find((seat) => gameOf(seat).card.role === 'human')
  const ghosts = seats.filter((seat) => seat !== human)
  const { word } = gameOf(ghosts[0]).card
  expect([gameOf(tv).card, tv.room().race]).toEqual([null, null])
  for (const { id } of gameOf(tv).players) {
    const drawer = seats.find((seat) => seat.id() === id)
    await drawer.until(() => gameOf(drawer).phase.drawerId === id)
    const { turn } = gameOf(drawer)
    await play(drawer, 'draw', { seq: 0, op: 'start', points: [9, 9] })
    await play(drawer, 'draw', { seq: 1, op: 'undo' })
    await play(drawer, 'draw', { seq: 2, op: 'start', points: [1, 2] })
    await play(drawer, 'draw', { seq: 3, op: 'extend', points: [3, 4] })
    expect(await drawer.ask('draw', { turn, seq: 9, op: 'undo' })).toMatchObject({ refusal: 'inkGap' })
    await tv.until(() => tv.last('draw')?.turn === turn && tv.last('draw').seq === 3)
    expect(tv.last('draw')).toEqual({ by: id, turn, seq: 3, op: 'extend', points: [3, 4] })
    await play(drawer, 'end turn')
  }
  await reach('talk')
  expect(tv.last('get next turn')).toBe('success')
  await tv.send('resync')
  expect(tv.last('pictures')).toMatchObject({ days: [Array(3).fill({ points: [1, 2, 3, 4] })], nextSeq: 0 })
  const fromEarlierRound = human.last('chat')
  await ghosts[0].send('chat', { text: '?!' })
  await human.until(() => human.last('chat') !== fromEarlierRound)
  expect(human.last('chat')).toEqual({
    by: ghosts[0].id(),
    name: expect.any(String),
    colour: expect.any(String),
    text: '?!',
  })
  await seats[0].send('pause', { paused: true })
  expect(seats[0].room().match.paused).toBe(true)
  await seats[0].send('pause', { paused: false })
  for (const seat of seats) await play(seat, 'end talk')
  await reach('vote')
  await Promise.all(seats.map((seat) => play(seat, 'vote', { playerId: seat === human ? null : human.id() })))
  await reach('guess')
  for (const seat of seats) await play(seat, 'answer', { text: seat === human ? word.en : 'A title', send: true })
  await tv.until(() => tv.heard.view.some(({ room }) => room?.match?.game.phase.name === 'result'))
  expect(
    tv.heard.view.findLast(({ room }) => room?.match?.game.phase.name === 'result').room.match.game.phase,
  ).toMatchObject({
    word,
    accusedIds: [human.id()],
    titles: ['A title', 'A title'],
    unmasking: { humanId: human.id(), caught: true, guessed: true },
  })
}

/** The first racer slides until something merges, and the others only run out the clock. */
async function race({ tv, seats }) {
  const [racer] = seats
  await Promise.all([tv, ...seats].map((each) => each.until(() => each.room().race?.phase === 'racing')))
  const { id: raceId, course, isRacing } = racer.room().race
  expect([course, isRacing, tv.room().race.isRacing, tv.room().match]).toMatchObject([
    { ...RACE, rulesVersion: 1, seed: expect.any(String), limitTicks: 450 },
    true,
    false,
    null,
  ])
  const batch = (seat, index, actions, throughTick) => seat.ask('race', { raceId, index, actions, throughTick })
  expect(await batch(racer, 5, [], 0)).toMatchObject({ refusal: 'raceGap' })
  expect(await batch(racer, 0, [[0, { type: 'undo' }]], 0)).toMatchObject({ refusal: 'illegalAction' })
  expect(racer.last('runs')).toEqual({
    raceId,
    runs: [{ by: racer.id(), index: 0, actions: [], throughTick: 0, refused: 'noAssists' }],
  })
  let index = 0
  for (let tries = 0; tries < 20; tries++) {
    const to = ['left', 'down', 'right', 'up'][tries % 4]
    if ((await batch(racer, index, [[0, { type: 'slide', to }]], 0)).ok) index++
  }
  for (const throughTick of [150, 300, 450]) {
    for (const seat of seats)
      await seat.until(async () => (await batch(seat, seat === racer ? index : 0, [], throughTick)).ok)
  }
  await tv.until(
    () => tv.last('standings').raceId === raceId && tv.last('standings').standings.every(({ over }) => over),
  )
  const watched = tv.heard.runs.flatMap((news) => (news.raceId === raceId ? news.runs : []))
  expect(watched.flatMap(({ by, actions }) => (by === racer.id() ? actions : []))).toHaveLength(index)
  return tv.last('standings').standings.find(({ id }) => id === racer.id()).score
}

it.concurrent('plays HolyMoly, and returns to its seat by its token', async () => {
  const room = await startRoom('Ghost', { play: 'holymoly', holymoly: QUICK })
  await playHolyMoly(room)
  const [, seat] = room.seats
  await seat.until(() => seat.room().match.game.phase.name === 'over')
  expect(seat.room().match.game.phase.result).toMatchObject({
    preset: 'shuffle',
    ending: 'played',
    players: Array(3).fill({ points: 2, place: 1, left: false }),
    days: { length: 1 },
  })
  const again = await connect(seat.last('welcome').token)
  await seat.until(() => seat.last('closing') === 'replaced' && again.last('chat history'))
  expect([again.id(), again.room().match, again.last('chat history').length]).toEqual([seat.id(), seat.room().match, 1])
  again.socket.emit('vote', { turn: 1, playerId: null })
  await again.until(() => again.last('refused'))
  expect(again.last('refused')).toEqual({ ok: false, refusal: 'noGame', event: 'vote' })
})

it.concurrent('runs a race', async () => {
  const room = await startRoom('Racer', { play: 'race', race: RACE })
  const points = await race(room)
  await room.tv.until(() => room.tv.room().race.phase === 'over')
  expect(points).toBeGreaterThan(0)
  expect(room.tv.room().race.result).toMatchObject([{ name: 'Racer 0', points, place: 1 }, { place: 2 }, { place: 2 }])
})

it.concurrent('plays a Cup', async () => {
  const cup = [{ game: 'holymoly' }, RACE, { game: 'holymoly' }]
  const room = await startRoom('Cup', { play: 'cup', cup, holymoly: QUICK })
  const [leader] = room.seats
  expect(leader.room().settings).toMatchObject({ play: 'cup', cup, holymoly: QUICK, race: { game: 'friendspang' } })
  for (const [index, round] of cup.entries()) {
    for (const client of [room.tv, ...room.seats]) client.heard.view.splice(0, client.heard.view.length - 1)
    await (round === RACE ? race(room) : playHolyMoly(room))
    await leader.until(() => leader.room().cup.played.length > index)
    const next = cup[index + 1] ?? null
    expect(leader.room().cup).toMatchObject({ phase: next ? 'interval' : 'over', roundCount: 3, next })
    if (next) await leader.send('start')
  }
  expect(leader.room().cup.played).toMatchObject([
    { game: 'holymoly', mode: null, players: { length: 3 } },
    { game: '2048', mode: 'even-4', players: [{ name: 'Cup 0', place: 1 }, {}, {}] },
    { game: 'holymoly' },
  ])
})
