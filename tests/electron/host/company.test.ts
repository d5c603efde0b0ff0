import { describe, expect, it } from 'vitest'
import { PICTURED_WORDS } from '../../../shared/words/outlines'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import { WORDS } from '../../../shared/words/built-in'
import { ghostsOf, hostParty, humanOf, wordOf } from '../../support/party'

const PACK = { id: 'week', name: 'Week 3', words: [{ ko: 'quokka', en: 'quokka', category: '', aliases: ['쿼카'] }] }
const ONLY_THE_PACK = { holymoly: { categories: [], packs: ['week'], days: 2 } }

describe('computers', () => {
  it('are added by the leader alone, never lead, and leave with the last person', async () => {
    const party = await hostParty()
    const [leader, other] = await party.lobby(2)
    expect(await other.try('add computer')).toBe('notLeader')
    await leader.send('add computer', { language: 'ko' })
    await leader.send('leave room')
    await party.settle()
    expect(other.room).toMatchObject({
      leaderId: other.id,
      players: [{}, { name: '로봇 1', computer: true, ready: true }],
    })
    await other.send('add computer')
    await other.send('start')
    await other.send('leave room')
    expect([other.view.rooms, party.clock.timerCount]).toEqual([[], 0])
  })

  it('turn own packs off, and bring guides that only the drawer is sent', async () => {
    const party = await hostParty({ packs: [PACK] })
    const seats = await party.lobby(2, ONLY_THE_PACK)
    const tv = await party.ownerTv(seats[0].room.code)
    await seats[0].send('add computer')
    await party.start(seats)
    await party.runTo(tv, 'result')

    expect(PICTURED_WORDS.map(({ en }) => en)).toContain(tv.phase.word.en)
    expect(JSON.stringify(tv.frames)).not.toContain('guides')
    for (const seat of seats) {
      const turns = seat
        .payloads('view')
        .flatMap(({ room }) => (room?.match?.game.phase.name === 'draw' ? room.match.game.phase : []))
      expect(turns.map(({ guides }) => guides !== undefined)).toEqual(turns.map(({ drawerId }) => drawerId === seat.id))
    }
  })

  it('offer a ghost and the human the very same guides', async () => {
    const party = await hostParty()
    const seats = await party.lobby(2)
    await seats[0].send('add computer')
    do {
      await seats[0].try('stop')
      await party.start(seats)
    } while (!humanOf(seats))
    await party.runTo(seats[0], 'talk')
    const guidesOf = (seat) => seat.payloads('view').flatMap(({ room }) => room?.match?.game.phase.guides ?? [])
    const [human, [ghost]] = [humanOf(seats), ghostsOf(seats)]
    expect(guidesOf(ghost)).toEqual(guidesOf(human))
    expect(guidesOf(ghost)).toContainEqual(ghost.game.card.picture)
    expect(human.game.card).toEqual({ role: 'human' })
  })
})

it('deals from an own pack, under its name, and takes an alias as a right guess', async () => {
  const party = await hostParty({ packs: [PACK] })
  const seats = await party.game(3, ONLY_THE_PACK)
  expect([wordOf(seats).ko, seats[0].game.category.en]).toEqual(['quokka', 'Week 3'])
  expect(JSON.stringify(humanOf(seats).frames)).not.toContain('quokka')
  await party.runTo(seats[0], 'guess')
  await humanOf(seats).play('answer', { text: '쿼카', send: true })
  await party.runTo(seats[0], 'result')
  expect(seats[0].phase.unmasking.guessed).toBe(true)
})

it.each([
  ['the built-in words', {}],
  ['a pack of one word', ONLY_THE_PACK.holymoly],
])('gives kids doubled times and eight choices with %s, and takes no other answer', async (_, words) => {
  const party = await hostParty({ packs: [PACK] })
  const seats = await party.game(3, { holymoly: { ...words, kids: true } })
  const [human, [ghost], word] = [humanOf(seats), ghostsOf(seats), wordOf(seats)]
  expect(human.game.durationMs).toBe(2000 * PRESETS.shuffle.seconds.role)
  expect(WORDS.find(({ en }) => en === word.en)?.kids ?? word.en === 'quokka').toBe(true)
  await party.runTo(human, 'vote')
  expect(JSON.stringify(human.frames)).not.toContain('choices')
  await party.runTo(human, 'guess')
  expect([human, ghost].map(({ phase }) => new Set(phase.choices.map(({ en }) => en)).size)).toEqual([8, 8])
  expect(human.phase.choices).toContainEqual(word)
  expect(await ghost.try('answer', { turn: ghost.game.turn, text: 'rude', send: false })).toBe('notInPreset')
  await ghost.play('answer', { text: ghost.phase.choices[0].ko, send: true })
  await human.play('answer', { text: word.en, send: true })
  await party.runTo(human, 'result')
  expect(human.phase).toMatchObject({ unmasking: { guessed: true }, titles: { length: 1 } })
})
