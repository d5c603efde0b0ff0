import { expect, it } from 'vitest'
import { plain } from '../../../shared/games/bluff/titles'
import { classGame, deskGame, dotsOf } from '../../support/desks'
import { hostParty } from '../../support/party'
import { holds } from '../../support/probes'

/** At the first picture's titles. */
async function titling(game) {
  const { seats, phaseOf, drawDot, act } = game
  const players = seats.filter((seat) => phaseOf(seat).prompt)
  const prompts = players.map((seat) => phaseOf(seat).prompt)
  for (const [index, seat] of players.entries()) await drawDot(seat, index)
  const artist = players.find(({ id }) => id === phaseOf(seats[0]).artistId)
  const others = players.filter((seat) => seat !== artist)
  const fake = async (...texts) => {
    for (const [index, text] of texts.entries()) await act(others[index], 'answer', { text, send: true })
  }
  const pickOf = (seat, text) => act(seat, 'choose', { index: phaseOf(seat).choices.indexOf(plain(text)) })
  return { ...game, prompts, artist, others, truth: prompts[players.indexOf(artist)], fake, pickOf }
}

it('scores the truth, each fake’s victims and the artist, and splits a fake that two wrote', async () => {
  const { seats, tv, artist, others, truth, fake, pickOf, phaseOf, act } = await titling(await deskGame('bluff', 5))
  const [a, b, c, d] = others
  expect(dotsOf(tv)).toEqual([[seats.indexOf(artist)]])
  await fake('The Moon’s BATH!!', 'moons   bath', 'Sad Soup 😢', 'my uncle')
  const { choices } = phaseOf(tv)
  expect([...choices].sort()).toEqual([plain(truth), 'moons bath', 'sad soup', 'my uncle'].sort())
  for (const seat of seats) expect(phaseOf(seat).choices).toEqual(choices)
  const refusals = [await pickOf(b, 'moons bath'), await pickOf(artist, truth), await act(a, 'choose', { index: 4 })]
  expect(refusals).toEqual(['ownTitle', 'outOfTurn', 'noSuchChoice'])

  for (const [seat, text] of [
    [a, truth],
    [b, 'sad soup'],
    [c, 'moons bath'],
    [d, 'moons bath'],
  ])
    await pickOf(seat, text)
  const { gains, fakes, truth: found } = phaseOf(tv)
  expect([artist, a, b, c, d].map(({ id }) => gains[id])).toEqual([500, 1600, 600, 600, 0])
  expect(fakes.map(({ text, pickedBy }) => [text, pickedBy])).toEqual([
    ['my uncle', []],
    ['sad soup', [b.id]],
    ['moons bath', [c.id, d.id]],
  ])
  expect(found.pickedBy).toEqual([a.id])
})

it('sends a fake that is the truth back to its writer, and drops it if the time runs out on it', async () => {
  const { party, tv, others, truth, phaseOf, act } = await titling(await deskGame('bluff', 3))
  const answer = (text, send) => act(others[0], 'answer', { text, send })
  expect([await answer(`${truth.toUpperCase()}!`, true), await answer('?!', true), await answer(truth, false)]).toEqual(
    ['isTheTruth', 'noWordsInTitle', null],
  )
  expect(phaseOf(tv).doneIds).toEqual([])
  await party.wait(45_700)
  expect([new Set(phaseOf(tv).choices).size, phaseOf(others[0]).own]).toEqual([3, null])
})

it('sends no prompt to anyone but its artist before its list, even if they type it in the chat', async () => {
  const { party, seats, tv, prompts, artist, truth } = await titling(await deskGame('bluff', 4))
  await artist.send('chat', { text: `psst, ${truth}` })
  await party.settle()
  for (const client of [...seats, tv])
    expect(prompts.filter((prompt) => holds(client.frames, prompt))).toEqual(
      client === tv ? [] : [prompts[seats.indexOf(client)]],
    )
})

it('shows a room of two languages one list, in which no title is alone in its language', async () => {
  const game = await deskGame('bluff', 4)
  await game.seats[1].send('language', { language: 'ko' })
  const { seats, fake, phaseOf } = await titling(game)
  await fake('달나라 목욕탕', 'sad soup', 'my uncle')
  const { choices } = phaseOf(seats[0])
  expect([phaseOf(seats[1]).choices, choices.length, choices.filter((text) => /[가-힣]/.test(text)).length]).toEqual([
    choices,
    5,
    2,
  ])
})

it('lets all after the first ten, and whoever comes late, vote as an audience that has no places', async () => {
  const { party, seats, tv, artist, others, truth, fake, pickOf, phaseOf, viewOf } = await titling(
    await deskGame('bluff', 12),
  )
  const audience = [...seats.slice(10), await party.guest('Late', tv.room.code)]
  await fake(...others.map((_seat, index) => `fake ${index}`))
  for (const seat of others) await pickOf(seat, truth)
  expect(viewOf(tv)).toMatchObject({ audience: 3, remainingMs: 5000 })
  for (const [index, seat] of audience.entries()) await pickOf(seat, index === 0 ? truth : 'fake 0')
  const { gains, fakes } = phaseOf(tv)
  expect([gains[artist.id], gains[others[0].id], gains[others[1].id], fakes.at(-1).audience]).toEqual([
    4500, 1600, 1000, 2,
  ])
  await tv.send('stop')
  expect(
    phaseOf(tv)
      .places.map(({ id }) => id)
      .sort(),
  ).toEqual(
    seats
      .slice(0, 10)
      .map(({ id }) => id)
      .sort(),
  )
})

it('takes a hidden title out of the list and a hidden picture out of the game, and stores neither', async () => {
  const { party, tv, others, truth, fake, pickOf, phaseOf, viewOf, act } = await titling(await deskGame('bluff', 4))
  await fake('rude words', 'sad soup', 'my uncle')
  await pickOf(others[1], 'rude words')
  const { drawingId, choices } = phaseOf(tv)
  await tv.send('hide', { workId: `${drawingId}.${choices.indexOf('rude words')}` })
  await party.settle()
  expect([holds(others[0].view, 'rude'), phaseOf(others[1]).picked]).toEqual([false, null])
  for (const seat of others) await pickOf(seat, truth)
  expect([holds(party.records, 'rude'), party.records[0].pictures[0].titles.sort()]).toEqual([
    false,
    ['my uncle', 'sad soup'],
  ])

  await act(tv, 'end turn')
  const shown = dotsOf(tv)
  await tv.send('hide', { workId: phaseOf(tv).drawingId })
  expect([viewOf(tv).picture, dotsOf(tv)]).toEqual([3, expect.not.arrayContaining(shown)])
  await tv.send('stop')
  await tv.send('hide', { workId: drawingId })
  expect([party.records[0].pictures.map(({ hidden }) => hidden), holds([party.records, tv.view], 'sad soup')]).toEqual([
    [true],
    false,
  ])
})

it('lets a teacher see every picture, and then every title, before the room does', async () => {
  const game = await classGame('bluff', 3)
  const { party, teacher, seats, code, review, phaseOf, drawDot, act } = game
  for (const [index, seat] of seats.entries()) await drawDot(seat, index)
  expect([phaseOf(seats[0]).name, dotsOf(seats[0]), (await review()).works.length]).toEqual(['review', [[]], 3])
  await teacher.send('approve', { code })
  await party.settle()
  const writers = seats.filter((seat) => phaseOf(seat).answer === '')
  for (const [index, seat] of writers.entries()) await act(seat, 'answer', { text: `fake ${index}`, send: true })
  expect([phaseOf(seats[0]).name, holds(writers[0].frames, 'fake 1')]).toEqual(['review', false])
  expect((await review()).works).toContainEqual({
    id: expect.any(String),
    text: 'fake 1',
    names: [writers[1].view.you.name],
  })
  await party.wait(180_000)
  expect(phaseOf(writers[0]).choices).toContain('fake 1')
})

it('does not wait for the audience to be ready', async () => {
  const party = await hostParty()
  const seats = await party.lobby(11, { play: 'bluff' })
  await party.start(seats.slice(0, 10))
  expect(seats[10].room.bluff.audience).toBe(1)
})
