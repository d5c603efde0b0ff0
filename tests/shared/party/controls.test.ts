import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../../shared/random'
import { hostParty } from '../../support/party'
import { CATALOG, holds, PACK, PROBES } from '../../support/probes'

const framesOf = (clients) => clients.map(({ frames }) => frames.length)

/** The refusal, once it is clear that nobody was sent anything because of it. */
async function refusalOf(party, clients, sender, event, payload) {
  await party.settle()
  const before = framesOf(clients)
  const refusal = await sender.try(event, payload)
  await party.settle()
  expect(framesOf(clients)).toEqual(before)
  return refusal
}

describe.each(CATALOG.games.map((rules) => [rules.spec.id, rules]))('%s', (play, { spec, calls }) => {
  const patch = { ...PROBES[play].patch(seededRandom('controls')), ...(play === 'holymoly' && { preset: 'shuffle' }) }
  const settings = { play, [play]: patch }
  const viewOf = (client) => client.room[spec.viewKey]

  async function lobby() {
    const party = await hostParty({ catalog: CATALOG, packs: [PACK] })
    const seats = await party.lobby(5, settings)
    const owner = await party.ownerTv(seats[0].room.code)
    const refused = (...order) => refusalOf(party, [...seats, owner], ...order)
    return { party, seats, owner, refused }
  }

  it('starts without every Ready, and without someone who sits out and keeps their seat', async () => {
    const { party, seats, refused } = await lobby()
    const [leader, other, sitter] = seats
    expect(await refused(leader, 'start')).toBe('notAllReady')
    expect(await refused(other, 'start', { anyway: true })).toBe('notLeader')
    expect(await refused(other, 'sit out', { out: true, playerId: sitter.id })).toBe('notLeader')
    await sitter.send('sit out', { out: true })
    await leader.send('start', { anyway: true })
    expect(await refused(other, 'sit out', { out: true })).toBe('gameRunning')
    expect(sitter.room.playing).toBe(true)
    const [event, payload] = PROBES[play].moves(viewOf(other), seededRandom('move'))[0]
    expect(await refused(sitter, event, payload)).toBe('notSeated')

    await party.drop(sitter, leader)
    await leader.send('stop')
    await party.wait(10 * 60_000)
    expect(leader.room.players.find(({ id }) => id === sitter.id)).toMatchObject({ out: true, away: true })
    await sitter.connect()
    await sitter.send('ready', { ready: true })
    expect(sitter.room.players.find(({ id }) => id === sitter.id).out).toBeUndefined()
  })

  it('is led by whomever the owner says, or by nobody', async () => {
    const { party, seats, owner, refused } = await lobby()
    const [child, parent] = seats
    expect(await refused(child, 'lead', { playerId: child.id })).toBe('notOwner')
    expect(await refused(owner, 'lead', { playerId: owner.id })).toBe('noSuchPlayer')
    await owner.send('start', { anyway: true })
    await owner.send('lead', { playerId: parent.id })
    expect(await refused(child, 'remove', { playerId: parent.id })).toBe('notLeader')
    expect([child.room.canLead, parent.room.canLead]).toEqual([false, true])
    await owner.send('lead', { playerId: null })
    for (const seat of [child, parent]) expect(await refused(seat, 'stop')).toBe('notLeader')
    await party.guest('Latecomer', child.room.code)
    await owner.send('stop')
    expect(owner.room.leaderId).toBe(null)
  })

  it('takes a call only from whoever leads, and only for the step that it was meant for', async () => {
    const { party, seats, owner, refused } = await lobby()
    const [leader, other] = seats
    const orders = (turn) => ['skip', 'add time', 'new word'].map((call) => ({ call, turn }))
    for (const order of orders(1)) expect(await refused(leader, 'referee', order)).toBe('noGame')
    await party.start(seats)
    const { turn = 1 } = leader.room.calls ?? {}
    const count = { call: 'count guess', guessId: '1' }
    for (const order of [...orders(turn), count]) {
      expect(await refused(other, 'referee', order)).toBe('notLeader')
      expect(await refused(leader, 'referee', { ...order, code: leader.room.code })).toBe('notOwner')
    }
    expect(other.room.calls).toBe(null)
    for (const order of orders(turn + 1))
      expect(await refused(leader, 'referee', order)).toBe(calls ? 'outOfTurn' : 'notInPreset')
    expect(await refused(leader, 'referee', count)).toBe(calls ? 'noSuchChoice' : 'notInPreset')
    if (!calls) return expect(leader.room.calls).toBe(null)

    const { remainingMs } = other.view
    await leader.send('referee', { call: 'add time', turn })
    await party.settle()
    expect(other.view.remainingMs).toBe(remainingMs + 30_000)
    while (other.view.remainingMs <= 570_000) {
      await owner.send('referee', { call: 'add time', turn })
      await party.settle()
    }
    expect(await refused(leader, 'referee', { call: 'add time', turn })).toBe('enoughTime')
    await leader.send('referee', { call: 'skip', turn })
    await party.wait(1000)
    expect(await refused(leader, 'referee', { call: 'skip', turn })).toMatch(/outOfTurn|noGame/)
  })

  it('keeps foul text from the others once the owner asks for that', async () => {
    const { party, seats, owner } = await lobby()
    const [, writer, reader] = seats
    await writer.send('chat', { text: 'oh shit' })
    await party.start(seats)
    await owner.send('house', { filter: true })
    await writer.send('chat', { text: 'you 병 신' })
    await party.settle()
    expect(
      writer
        .payloads('chat')
        .map(({ note }) => note)
        .at(-1),
    ).toBe('held')
    expect([holds(reader.frames, '병 신'), holds(owner.frames, '병 신')]).toEqual([false, false])
    expect(holds(reader.frames, 'oh shit')).toBe(true)
  })

  if (!spec.suitsClass) return

  it('gives its words and its log to the teacher alone, and only on being asked', async () => {
    const party = await hostParty({ catalog: CATALOG, packs: [PACK] })
    const teacher = await party.owner()
    await teacher.send('class', { action: 'arrange', rooms: 1 })
    await teacher.send('class', { action: 'settings', ...settings })
    const projector = await party.connect(party.seatTv())
    const pupils = []
    for (const name of ['Ada', 'Bo', 'Cy', 'Di']) pupils.push(await party.guest(name))
    await teacher.send('class', { action: 'start' })
    await pupils[0].send('chat', { text: 'dumbass' })
    await party.wait(play === 'guess' ? 2000 : 0)
    for (const screen of [teacher, projector]) await screen.send('look')

    const refused = (...order) => refusalOf(party, [teacher, projector, ...pupils], ...order)
    const orders = [
      ['private view'],
      ['review', { code: pupils[0].room.code }],
      ['hide line', { id: 1 }],
      ['class', { action: 'message', text: 'Hi' }],
    ]
    for (const client of [projector, pupils[1]])
      for (const order of orders) expect(await refused(client, ...order)).toBe('notOwner')
    expect(await refused(pupils[1], 'debrief')).toBe('notOwner')
    expect(await refused(projector, 'debrief')).toBe('gameRunning')
    expect(await refused(pupils[1], 'study')).toBe('gameRunning')

    const { privateView } = await teacher.socket.emitWithAck('private view', {})
    expect(privateView.rooms[0].words[0].en).toMatch(/^secret/)
    expect(privateView.log[0]).toMatchObject({ name: 'Ada', room: 1, text: 'dumbass', state: 'held' })
    expect(projector.view.projection.rooms[0].players).toHaveLength(4)
    for (const { frames } of [teacher, projector])
      expect([holds(frames, 'secret'), holds(frames, 'dumbass')]).toEqual([false, false])
  })
})
