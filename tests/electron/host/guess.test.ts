import { describe, expect, it } from 'vitest'
import { hostParty } from '../../support/party'
import { holds } from '../../support/probes'

const word = (ko, en) => ({ ko, en, category: '', aliases: [] })
const PACK = { id: 'own', name: 'Own', words: [word('코뿔소', 'rhinoceros')] }
const viewOf = (client) => client.room.guess
const phaseOf = (client) => viewOf(client).phase
const pointsOf = (client) => viewOf(client).scores.find(({ id }) => id === client.id).points
const linesOf = (client) => client.payloads('chat').map(({ text, note }) => (note ? `${note}: ${text}` : text))

/** A game whose only word is known to the test, with a TV, at the start of its first drawing. */
async function drawing(count, settings = {}, { isInked = true } = {}) {
  const party = await hostParty({ packs: [PACK] })
  const seats = await party.lobby(count, {
    play: 'guess',
    guess: { categories: [], packs: ['own'], rounds: 1, ...settings },
  })
  const tv = await party.ownerTv(seats[0].room.code)
  await party.start(seats)
  async function begin() {
    const drawer = seats.find(({ id }) => id === phaseOf(tv).drawerId)
    await drawer.send('choose', { turn: viewOf(tv).turn, index: 0 })
    await party.settle()
    if (isInked)
      await drawer.send('draw', { turn: viewOf(tv).turn, seq: 0, op: 'start', points: [1, 1], colour: 'red' })
    await party.settle()
    return { drawer, guessers: seats.filter((seat) => seat !== drawer) }
  }
  async function say(client, text) {
    await client.send('chat', { text })
    await party.settle()
  }
  return { party, seats, tv, say, begin, ...(await begin()) }
}

it('sends the word in no frame to a guesser or the TV, whatever anyone types, until the reveal', async () => {
  const { party, tv, say, drawer, guessers } = await drawing(4)
  const [quick, close, slow] = guessers
  await say(drawer, 'it has a horn')
  await say(close, 'rhinoseros')
  await say(close, '코뿔서')
  await say(quick, ' Rhinoceros! ')
  await say(quick, 'rhinoceros, easy')
  await say(slow, 'a cow')
  await party.wait(79_000)
  await slow.send('resync')
  await party.settle()

  expect(linesOf(drawer)).toEqual(['aside: it has a horn', 'aside: rhinoceros, easy', 'a cow'])
  expect(linesOf(quick)).toEqual(['right: Rhinoceros!', 'aside: rhinoceros, easy', 'a cow'])
  expect(linesOf(close)).toEqual(['near: rhinoseros', 'near: 코뿔서', 'a cow'])
  expect(phaseOf(tv)).toMatchObject({ solved: [quick.id], guesses: [{ by: slow.id, text: 'a cow' }] })
  for (const { frames } of [slow, tv])
    expect(['hinoceros', 'rhinoseros', '코뿔', 'horn'].filter((secret) => holds(frames, secret))).toEqual([])

  await party.wait(1000)
  expect(phaseOf(tv)).toMatchObject({ name: 'reveal', word: 'rhinoceros' })
})

it('shows each guesser the blanks of their own language, opens half at most, and takes a guess in either', async () => {
  const { party, say, guessers } = await drawing(3)
  const [korean, english] = guessers
  await korean.send('language', { language: 'ko' })
  await party.settle()
  expect(guessers.map((seat) => phaseOf(seat).blanks)).toEqual(['___', '__________'])
  await party.wait(79_000)
  expect(['ㅋ__', '_ㅃ_', '__ㅅ']).toContain(phaseOf(korean).blanks)
  expect(phaseOf(english).blanks.replaceAll('_', '')).toHaveLength(5)
  await say(korean, 'rhinoceros')
  await say(english, '코뿔소')
  expect(phaseOf(korean)).toMatchObject({ name: 'reveal', word: '코뿔소', solved: [korean.id, english.id] })
})

it('opens no letter with hints off', async () => {
  const { party, tv } = await drawing(2, { hints: 0 })
  await party.wait(79_000)
  expect(phaseOf(tv).blanks).toBe('__________')
})

it('pays more for a faster guess, and the drawer half of each', async () => {
  const { party, say, drawer, guessers } = await drawing(3)
  await say(guessers[0], 'rhinoceros')
  await party.wait(40_000)
  await say(guessers[1], 'rhinoceros')
  expect([...guessers, drawer].map(pointsOf)).toEqual([500, 320, 410])
})

it('plays to the end, stores each picture, and gives one to whoever asks only then', async () => {
  const { party, seats, tv, say, begin, guessers } = await drawing(2)
  await say(guessers[0], 'rhinoceros')
  expect(await tv.try('picture', { index: 0 })).toBe('noPicture')
  await party.wait(5000)
  await begin()
  await party.wait(85_000)
  expect(phaseOf(tv).places.map(({ id, points }) => [id, points])[0]).toEqual([guessers[0].id, 500])
  expect(party.records).toMatchObject([{ game: 'guess', pictures: [{ caption: { en: 'rhinoceros' } }, {}] }])
  expect((await seats[0].socket.emitWithAck('picture', { index: 1 })).strokes).toMatchObject([{ colour: 'red' }])
})

it('refuses ink from a guesser, and a choice that was not offered', async () => {
  const { party, tv, guessers } = await drawing(2)
  const [other] = guessers
  expect(await other.try('draw', { turn: viewOf(tv).turn, seq: 1, op: 'clear' })).toBe('outOfTurn')
  await party.wait(85_000)
  expect(await other.try('choose', { turn: viewOf(tv).turn, index: 3 })).toBe('noSuchChoice')
  expect(tv.payloads('draw')).toHaveLength(1)
})

describe('a drawer is skipped, at no cost to anyone,', () => {
  const skipped = (tv) => [phaseOf(tv).skipped, viewOf(tv).scores.map(({ points }) => points)]

  it('who idles', async () => {
    const { party, tv } = await drawing(3, {}, { isInked: false })
    await party.wait(20_000)
    expect([skipped(tv), party.records]).toEqual([[true, [0, 0, 0]], []])
  })

  it('who leaves', async () => {
    const { party, tv, drawer } = await drawing(3)
    await drawer.send('leave room')
    await party.settle()
    expect(skipped(tv)).toEqual([true, [0, 0, 0]])
  })
})

it('gives a drawer who reloads their word and picture back, and waits only a moment for a guesser who is gone', async () => {
  const { party, tv, say, drawer, guessers } = await drawing(3)
  await party.drop(drawer, tv)
  const again = await party.connect(drawer.token)
  expect([phaseOf(again).word, again.payloads('pictures')]).toMatchObject(['rhinoceros', [{ nextSeq: 1 }]])
  await party.drop(guessers[0], tv)
  await say(guessers[1], 'rhinoceros')
  expect(phaseOf(tv).name).toBe('draw')
  await party.wait(8000)
  expect(phaseOf(tv).name).toBe('reveal')
})

it('skips a drawer who closes their page in mid-drawing', async () => {
  const { party, tv, drawer } = await drawing(3)
  await party.drop(drawer, tv)
  await party.wait(8000)
  expect(phaseOf(tv)).toMatchObject({ name: 'reveal', skipped: true })
})

it('lets a late arrival watch the drawing, and play from the next turn', async () => {
  const { party, tv, say, begin, guessers } = await drawing(2)
  const late = await party.guest('Late', tv.room.code)
  await say(late, 'rhinoceros')
  expect([phaseOf(late).guessing, pointsOf(late), linesOf(guessers[0])]).toEqual([false, 0, []])
  expect(late.payloads('pictures').at(-1).days[0]).toHaveLength(1)
  await party.wait(85_000)
  await begin()
  await say(late, 'rhinoceros')
  await party.wait(85_000)
  expect([pointsOf(late), phaseOf(tv).drawerId]).toEqual([500, late.id])
})

it('counts a guess where chat is off, and shows a wrong one to nobody else', async () => {
  const { tv, say, guessers } = await drawing(3)
  await tv.send('house', { chat: false })
  await say(guessers[0], 'a rude word')
  await say(guessers[0], 'rhinoceros')
  expect([pointsOf(guessers[0]), linesOf(guessers[1]), phaseOf(tv).guesses]).toEqual([500, [], []])
})

it('has teams take turns, and halves a guess at the other team’s picture', async () => {
  const { party, tv, say, drawer, guessers } = await drawing(4, { teams: true })
  const teamOf = (id) => viewOf(tv).teams.findIndex(({ playerIds }) => playerIds.includes(id))
  const own = teamOf(drawer.id)
  await say(
    guessers.find(({ id }) => teamOf(id) === own),
    'rhinoceros',
  )
  await say(
    guessers.find(({ id }) => teamOf(id) !== own),
    'rhinoceros',
  )
  expect([own, 1 - own].map((team) => viewOf(tv).teams[team].points)).toEqual([500, 124])
  await party.wait(85_000)
  expect(teamOf(phaseOf(tv).drawerId)).toBe(1 - own)
})

it('in Kids takes two taps and no typing', async () => {
  const { party, tv, say, guessers } = await drawing(3, { kids: true })
  const [{ choices }, { turn }] = [phaseOf(guessers[0]), viewOf(tv)]
  const right = choices.indexOf('rhinoceros')
  const tap = (seat, by) => seat.try('choose', { turn, index: (right + by) % choices.length })
  await say(guessers[0], 'rhinoceros')
  expect([choices.length, linesOf(guessers[0]), linesOf(guessers[1])]).toEqual([6, ['rhinoceros'], []])
  expect([await tap(guessers[0], 1), await tap(guessers[0], 2), await tap(guessers[0], 0)]).toEqual([
    null,
    null,
    'outOfTurn',
  ])
  await tap(guessers[1], 1)
  await tap(guessers[1], 0)
  await party.settle()
  expect([phaseOf(tv).name, guessers.map(pointsOf)]).toEqual(['reveal', [0, 250]])
})

it('has computers draw in colour, stroke by stroke, and guess some of each other’s pictures', async () => {
  const party = await hostParty()
  const tv = await party.ownerTv()
  await tv.send('settings', { play: 'guess', guess: { rounds: 3 } })
  for (let seat = 0; seat < 3; seat++) await tv.send('add computer')
  await tv.send('start')
  await party.wait(9 * 100_000)
  const [{ pictures, detail }] = party.records
  expect([phaseOf(tv).name, pictures.length]).toEqual(['over', 9])
  // A few things are black.
  expect(pictures.some(({ strokes }) => strokes.some(({ colour }) => colour !== 'black'))).toBe(true)
  expect(tv.payloads('draw').filter(({ op }) => op === 'extend').length).toBeGreaterThan(90)
  expect(detail.drawings.some(({ solvedIds }) => solvedIds.length > 0)).toBe(true)
})
