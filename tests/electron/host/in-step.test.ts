import { describe, expect, it } from 'vitest'
import { drawerOf, ghostsOf, hostParty, humanOf } from '../../support/party'

const ROLE_MS = 8000
const awayNames = (client) => client.room.players.filter((player) => player.away).map((player) => player.name)

/** A game at its first handshake, in which one ghost's phone has frozen. */
async function gameWithFrozenGhost(settings) {
  const party = await hostParty()
  const seats = await party.game(4, settings)
  const [witness] = seats
  const frozen = ghostsOf(seats).at(-1)
  frozen.shakesHands = false
  await party.wait(ROLE_MS)
  return { party, seats, witness, frozen }
}

describe('the handshake', () => {
  it('is answered to the whole room once everyone has sent it', async () => {
    const { party, seats, witness, frozen } = await gameWithFrozenGhost()
    const tv = await party.ownerTv(witness.room.code)
    expect(witness.payloads('get next turn')).toEqual([])
    await frozen.play('send next turn')
    await party.settle()
    for (const client of [...seats, tv]) expect(client.payloads('get next turn')).toEqual(['success'])
    expect(witness.phase.name).toBe('draw')
  })

  it('goes on 3 s after the first, and skips the turns of whoever missed it', async () => {
    const { party, witness, frozen } = await gameWithFrozenGhost({ holymoly: { seconds: { draw: 5 } } })
    await party.wait(2999)
    expect(witness.phase.name).toBe('handshake')
    await party.wait(1)
    expect(awayNames(witness)).toEqual([frozen.view.you.name])

    const before = party.clock.now()
    await party.runTo(witness, 'talk')
    expect(party.clock.now() - before).toBe(6 * 5000)
    expect(witness.payloads('view').map((view) => view.room?.match?.game.phase.drawerId)).not.toContain(frozen.id)
  })

  it('answers a late one, and takes its sender back', async () => {
    const { party, witness, frozen } = await gameWithFrozenGhost()
    const { turn } = frozen.game
    await party.wait(3000)
    await frozen.send('send next turn', { turn })
    await party.settle()
    expect(frozen.payloads('get next turn')).toHaveLength(2)
    expect(witness.payloads('get next turn')).toHaveLength(1)
    expect(awayNames(witness)).toEqual([])
  })

  it('cannot be stalled by a room where nobody answers', async () => {
    const party = await hostParty()
    const seats = await party.game(3)
    for (const seat of seats) seat.shakesHands = false
    await party.wait(ROLE_MS + 5000)
    expect(seats[0].phase.name).toBe('talk')
    await party.wait(90_000)
    expect(seats.map((seat) => seat.view.notice.reason)).toEqual(Array(3).fill('awayTooLong'))
    expect(party.clock.timerCount).toBe(0)
  })
})

describe('an away player', () => {
  it('is removed after 90 s, and told why when they come back', async () => {
    const { party, witness, frozen } = await gameWithFrozenGhost({ holymoly: { seconds: { draw: 120 } } })
    await party.wait(3000)
    frozen.close()
    await party.wait(89_999)
    expect(witness.room.players).toHaveLength(4)
    await party.wait(1)
    expect(witness.room.players).toHaveLength(3)
    await frozen.connect()
    expect(frozen.view).toMatchObject({ room: null, notice: { reason: 'awayTooLong', code: witness.room.code } })
  })

  it('is removed at once in a Strict room', async () => {
    const { party, witness, frozen } = await gameWithFrozenGhost({ strict: true })
    await party.wait(3000)
    expect(frozen.view).toMatchObject({ room: null, notice: { reason: 'strict' } })
    await party.runTo(witness, 'talk')
    expect(witness.game.players.filter((player) => player.left).map((player) => player.id)).toEqual([frozen.id])
  })

  it('may still reload in a Strict room, even during the handshake', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.game(4, { strict: true })
    await party.drop(bo, ada)
    await party.wait(ROLE_MS)
    await party.wait(2000)
    await bo.connect()
    await party.settle()
    expect(bo.phase.name).toBe('draw')
    expect(bo.game.card).not.toBeNull()
  })

  it('ends Classic as the ghosts’ win when the one removed is the human', async () => {
    const party = await hostParty()
    const seats = await party.game(4, { holymoly: { preset: 'classic' } })
    const [witness] = ghostsOf(seats)
    await party.drop(humanOf(seats), witness)
    await party.runTo(witness, 'over')
    expect(party.clock.now()).toBe(90_000)
    expect(party.records).toMatchObject([{ detail: { ending: 'humanLeft' } }])
  })
})

describe('coming back', () => {
  it('mid-turn gives the same seat, card and picture, and the rest of the turn', async () => {
    const party = await hostParty()
    const seats = await party.game(3)
    await party.wait(ROLE_MS)
    const drawer = drawerOf(seats)
    const witness = seats.find((seat) => seat !== drawer)
    await drawer.play('draw', { seq: 0, op: 'start', points: [1, 2, 3, 4] })
    await party.drop(drawer, witness)
    await party.wait(4000)

    const again = await party.connect(drawer.token)
    const { turn } = drawer.game
    const room = { ...drawer.room, match: { ...drawer.room.match, remainingMs: 11_000 } }
    expect(again.view).toEqual({ ...drawer.view, room, remainingMs: 11_000 })
    expect(again.payloads('pictures')).toEqual([
      { days: [[{ by: drawer.id, turn, points: [1, 2, 3, 4] }]], turn, nextSeq: 1 },
    ])
    await again.play('draw', { seq: 1, op: 'extend', points: [5, 6] })
    await party.settle()
    expect(witness.payloads('draw').at(-1)).toEqual({ by: drawer.id, turn, seq: 1, op: 'extend', points: [5, 6] })
  })

  it('before the host has noticed replaces the old connection', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.game(3)
    const again = await party.connect(bo.token)
    await bo.until(() => bo.payloads('closing').length > 0)
    await again.send('chat', { text: '1' })
    await ada.flush()
    expect(bo.payloads('closing')).toEqual(['replaced'])
    expect([again.id, awayNames(ada)]).toEqual([bo.id, []])
  })

  it('takes the private token: a player’s public id makes a new guest', async () => {
    const party = await hostParty()
    const [ada] = await party.game(3)
    const other = await party.connect(ada.id)
    expect(other.view).toMatchObject({ room: null, you: { name: null } })
    expect(other.token).not.toBe(ada.id)
  })
})

describe('a pause', () => {
  it('holds the clock and the pen, but not the chat', async () => {
    const party = await hostParty()
    const seats = await party.game(3)
    await party.wait(ROLE_MS)
    await party.wait(5000)
    await seats[0].send('pause', { paused: true })
    await party.wait(600_000)
    const drawer = drawerOf(seats)
    expect(await drawer.try('draw', { turn: drawer.game.turn, seq: 0, op: 'start', points: [1, 1] })).toBe('paused')
    await drawer.send('chat', { text: 'Snack time' })
    await seats[0].send('pause', { paused: false })
    expect(seats[0].view.remainingMs).toBe(10_000)
  })

  it('keeps the seats of locked phones, and starts their 90 s again afterwards', async () => {
    const party = await hostParty()
    const [ada, bo] = await party.game(4, { holymoly: { seconds: { role: 120 } } })
    await ada.send('pause', { paused: true })
    await party.drop(bo, ada)
    await party.wait(20 * 60_000)
    await ada.send('pause', { paused: false })
    await party.wait(89_999)
    expect(awayNames(ada)).toEqual(['Bo'])
    await party.wait(1)
    expect(ada.room.players).toHaveLength(3)
  })
})
