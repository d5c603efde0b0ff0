import { describe, expect, it } from 'vitest'
import { drawerOf, hostParty, NAMES, wordOf } from '../../support/party'

describe('a class', () => {
  async function classOf(pupils, rooms, packs) {
    const party = await hostParty({ packs })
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

  it('leaves each pupil their result and pictures when the number of rooms changes', async () => {
    const { party, guests, order } = await classOf(6, 2)
    await order({ action: 'settings', holymoly: { days: 1, laps: 1 } })
    await order({ action: 'start' })
    await party.runTo(guests[0], 'draw')
    for (const guest of guests.filter(({ id, phase }) => phase.drawerId === id))
      await guest.play('draw', { seq: 0, op: 'start', points: [guest.room.number, 0] })
    await party.runTo(guests[0], 'over')
    const before = guests.map(({ room }) => [room.match, room.number])
    await party.drop(guests[1], guests[3])
    for (const rooms of [1, 3]) await order({ action: 'arrange', rooms })
    for (const guest of guests) await (guest.socket.connected ? guest.send('resync') : guest.connect())
    expect(guests.map((guest) => [guest.room.match, guest.payloads('pictures').at(-1).days[0][0].points[0]])).toEqual(
      before,
    )
  })

  it('reports a room that has its own rules by those rules, and keeps them from the others', async () => {
    const { owner, guests, order } = await classOf(6, 2)
    await owner.send('tv')
    await owner.send('join room', { code: guests[0].room.code })
    await owner.send('settings', { holymoly: { preset: 'classic' } })
    expect(await owner.try('settings', { play: 'race' })).toBe('notInPreset')
    expect(owner.view.overview.class).toMatchObject({
      settings: { preset: 'shuffle' },
      rooms: [{ settings: { preset: 'classic' }, startRefusal: 'tooFewPlayers' }, { startRefusal: null }],
    })
    expect((await order({ action: 'arrange', rooms: 3 }))[2].settings.preset).toBe('shuffle')
  })

  it('does not start on the built-in words when its pack has been deleted', async () => {
    const packs = [{ id: 'week', name: 'Week 3', words: [{ ko: 'quokka', en: 'quokka', category: '', aliases: [] }] }]
    const { owner, guests, order } = await classOf(3, 1, packs)
    await order({ action: 'settings', holymoly: { categories: [], packs: ['week'] } })
    const pack = packs.pop()
    expect(await owner.try('class', { action: 'start' })).toBe('noWords')
    packs.push(pack)
    await order({ action: 'start' })
    expect(wordOf(guests).en).toBe('quokka')
  })

  it('is set up, started, watched and paused as one, and its owner is sent no secret', async () => {
    const { party, owner, guests, order } = await classOf(8, 3)
    await order({ action: 'settings', holymoly: { kids: true, categories: ['fantasy'] } })
    expect((await order({ action: 'start' })).map(({ game }) => game?.step)).toEqual(['role', 'role', undefined])
    const seats = guests.filter(({ room }) => room.number === 2)
    expect(seats[0].game.category.en).toBe('Fantasy')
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
