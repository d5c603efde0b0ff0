import { describe, expect, it } from 'vitest'
import { awardFor, fewAwards } from '../../../shared/party/awards'
import { classGame, movesIn } from '../../support/desks'
import { hostParty } from '../../support/party'

const SMILE = [{ points: [300, 600, 500, 700, 700, 600], width: 32 }]
const PACK = { id: 'own', name: 'Own', words: [{ ko: '코뿔소', en: 'rhinoceros', category: '', aliases: [] }] }
const GUESS = { play: 'guess', guess: { categories: [], packs: ['own'], rounds: 1 } }
const facesAt = (client) =>
  Object.fromEntries(
    client
      .payloads('faces')
      .flat()
      .map(({ id, ...face }) => [id, face]),
  )

async function livingRoom(settings = {}, count = 3) {
  const party = await hostParty({ packs: [PACK] })
  const seats = await party.lobby(count, settings)
  const tv = await party.ownerTv(seats[0].room.code)
  async function start() {
    for (const seat of seats.slice(1)) await seat.try('ready', { ready: true })
    await seats[0].send('start', { howTo: true })
    await party.settle()
  }
  return { party, seats, tv, start }
}

describe('a face', () => {
  it('reaches the room, a late arrival and a returning phone, and no other room', async () => {
    const { party, seats, tv } = await livingRoom()
    const elsewhere = await party.guest('Far')
    await elsewhere.send('create room')
    await seats[1].send('face', { character: 'cat', lines: SMILE })
    await elsewhere.send('face', { character: 'dino' })
    const late = await party.guest('Late', tv.room.code)
    await party.drop(seats[2], tv)
    const back = await party.connect(seats[2].token)
    await party.settle()
    for (const client of [tv, late, back])
      expect(facesAt(client)).toEqual({ [seats[1].id]: { character: 'cat', lines: SMILE } })
    expect(Object.keys(facesAt(elsewhere))).toEqual([elsewhere.id])

    await elsewhere.send('leave room')
    await elsewhere.send('join room', { code: tv.room.code })
    await party.settle()
    expect(facesAt(tv)[elsewhere.id]).toEqual({ character: 'dino', lines: [] })
  })

  it('is wiped by a mute, and cannot be drawn while muted, in a game or in a class', async () => {
    const { party, seats, tv } = await livingRoom()
    const drawn = { character: 'cat', lines: SMILE }
    await seats[1].send('face', drawn)
    await tv.send('manage', { guestId: seats[1].id, action: 'mute' })
    expect(await seats[1].try('face', drawn)).toBe('muted')
    expect(facesAt(tv)[seats[1].id]).toEqual({ character: 'cat', lines: [] })
    await party.start(seats)
    expect(await seats[2].try('face', drawn)).toBe('gameRunning')

    const lesson = await classGame('guess', 2)
    await lesson.teacher.send('class', { action: 'stop' })
    expect(await lesson.seats[0].try('face', drawn)).toBe('notInPreset')
    await lesson.seats[0].send('face', { character: 'robot' })
  })

  it.each([
    [{ character: 'dragon' }, 'malformed'],
    [{ character: 'cat', lines: [{ points: [1, 2, 3] }] }, 'malformed'],
    [{ character: 'cat', lines: [{ points: [1, 2], colour: 'url(x)' }] }, 'malformed'],
    [{ character: 'cat', lines: [null] }, 'malformed'],
    [{ character: 'cat', lines: Array(61).fill({ points: [1, 2] }) }, 'tooLong'],
    [{ character: 'cat', lines: Array(2).fill({ points: Array(1502).fill(5) }) }, 'tooLong'],
  ])('is refused when it is not one (%#)', async (face, refusal) => {
    const { seats } = await livingRoom({}, 1)
    expect(await seats[0].try('face', face)).toBe(refusal)
  })
})

describe('a reaction', () => {
  it('goes to the TV alone, and names nobody while roles are secret', async () => {
    const { party, seats, tv } = await livingRoom()
    await seats[1].send('react', { sticker: 'love' })
    await party.start(seats)
    for (const seat of seats) await seat.send('react', { sticker: 'wow' })
    await party.settle()
    const by = { id: seats[1].id, colour: tv.room.players[1].colour }
    expect(tv.payloads('reaction')).toEqual([{ sticker: 'love', by }, ...seats.map(() => ({ sticker: 'wow' }))])
    expect(seats.flatMap((seat) => seat.payloads('reaction'))).toEqual([])
  })

  it('is limited for each guest, and stopped by a mute or the switch', async () => {
    const { party, seats, tv } = await livingRoom()
    const react = (seat) => seat.try('react', { sticker: 'fire' })
    const answers = await Promise.all(Array.from({ length: 7 }, () => react(seats[0])))
    expect(answers).toEqual([null, null, null, null, null, 'tooFast', 'tooFast'])
    await party.wait(1000)
    expect([await react(seats[0]), await react(seats[0]), await react(seats[1])]).toEqual([null, 'tooFast', null])
    await tv.send('manage', { guestId: seats[1].id, action: 'mute' })
    expect(await react(seats[1])).toBe('muted')
    await tv.send('house', { reactions: false })
    expect(await react(seats[2])).toBe('reactionsOff')
    expect(tv.payloads('reaction')).toHaveLength(7)
  })
})

describe('a how-to', () => {
  it('opens a first play and takes none of its time, and a second play has none', async () => {
    const { party, seats, tv, start } = await livingRoom(GUESS)
    await start()
    expect(tv.room).toMatchObject({ playing: true, game: null, howTo: { game: 'guess', paused: false } })
    expect(await seats[1].try('start')).toBe('notLeader')
    await party.wait(12_000)
    expect(tv.room).toMatchObject({ howTo: null, guess: { remainingMs: tv.room.guess.durationMs } })
    await tv.send('stop')
    await start()
    expect(tv.room).toMatchObject({ howTo: null, game: 'guess', playing: true })
  })

  it('is skipped by the leader, and seats whoever came during it', async () => {
    const { party, seats, tv, start } = await livingRoom()
    await start()
    await party.guest('Late', tv.room.code)
    await seats[0].send('start')
    expect(seats[0].game.players).toHaveLength(4)
  })

  it.each([
    ['it is stopped', ({ tv }) => tv.send('stop')],
    ['too few are left', ({ seats }) => seats[2].send('leave room')],
  ])('starts nothing if %s', async (_, act) => {
    const room = await livingRoom()
    await room.start()
    await act(room)
    await room.party.wait(12_000)
    expect([room.tv.room.playing, room.tv.room.game, room.party.records]).toEqual([false, null, []])
  })

  it('needs a TV', async () => {
    const { seats, tv, start } = await livingRoom()
    await tv.send('leave room')
    await start()
    expect(seats[0].room).toMatchObject({ hasTv: false, howTo: null, game: 'holymoly' })
  })

  it('follows a Cup’s table only before a game that is new', async () => {
    const tiles = { game: '2048', seconds: 15 }
    const { party, tv, start } = await livingRoom({ play: 'cup', cup: [tiles, tiles, { game: 'guess' }] })
    await start()
    const waits = []
    while (tv.room.game !== 'guess') {
      if (tv.room.game === null) waits.push([tv.view.remainingMs, tv.room.howTo?.game])
      party.clock.advanceToTimer()
      await party.settle()
    }
    expect(waits).toEqual([
      [40_000, '2048'],
      [9000, undefined],
      [21_000, 'guess'],
    ])
  })
})

describe('awards', () => {
  it('tell what happened in a match, once it is over', async () => {
    const { party, seats, tv } = await livingRoom(GUESS)
    const { act, phaseOf, viewOf } = movesIn(party, 'guess')
    await party.start(seats)
    const drawer = seats.find(({ id }) => id === phaseOf(tv).drawerId)
    const [quick, slow] = seats.filter((seat) => seat !== drawer)
    await act(drawer, 'choose', { index: 0 })
    await drawer.send('draw', { turn: viewOf(tv).turn, seq: 0, op: 'start', points: [1, 1] })
    for (const seat of [quick, slow]) {
      await party.wait(2300)
      await act(seat, 'chat', { text: 'rhinoceros' })
    }
    expect(tv.room.awards).toEqual([])
    await tv.send('stop')
    expect(
      tv.room.awards.map(({ name, figure, players }) => [name, figure, ...players.map(({ id }) => id).sort()]),
    ).toEqual([
      ['fastestGuess', 2.3, quick.id],
      ['clearestArtist', 2, drawer.id],
      ['mostRight', 1, ...[quick.id, slow.id].sort()],
    ])
  })

  it('are not given for nothing, to everyone, or to someone who left', () => {
    const players = ['a', 'b', 'c'].map((id) => ({ id, presence: id === 'c' ? 'left' : 'here' }))
    const given = (figures) => awardFor('x', players, (id) => figures[id]).flatMap(({ playerIds }) => playerIds)
    expect([given({ a: 0, b: 0 }), given({ a: 2, b: 2 }), given({ a: 1, b: NaN, c: 9 })]).toEqual([[], [], ['a']])
  })

  it('of a Cup are spread over its players', () => {
    const all = ['g1 a', 'g1 a', 'g1 b', 'g2 a', 'g2 c', 'g3 a'].map((each, name) => {
      const [game, id] = each.split(' ')
      return { game, name, playerIds: [id] }
    })
    expect(fewAwards(all).map(({ name }) => name)).toEqual([0, 4, 2, 5])
  })
})
