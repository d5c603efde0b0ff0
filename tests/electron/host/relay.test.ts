import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { classGame, deskGame, dotsOf, movesIn } from '../../support/desks'
import { newFolder } from '../../support/folders'
import { hostParty } from '../../support/party'
import { holds } from '../../support/probes'

/** Everyone hands in a page that names them and the step. */
async function playStep({ seats, viewOf, phaseOf, act, drawDot }, who = seats) {
  const { step } = viewOf(who[0])
  for (const seat of who) {
    const index = seats.indexOf(seat)
    if (phaseOf(seat).name === 'draw') await drawDot(seat, 100 * step + index)
    else await act(seat, 'answer', { text: `Sentence ${step}-${index}`, send: true })
  }
}

async function playToAlbum(game) {
  while (game.phaseOf(game.seats[0]).working) await playStep(game)
  return game
}

it('passes each player the one page before theirs, and shows the TV none until the album turns to it', async () => {
  const game = await deskGame('relay', 4)
  const { party, seats, tv, phaseOf } = game
  await playStep(game)
  const prompts = seats.map((seat) => phaseOf(seat).prompt)
  expect([...prompts].sort()).toEqual([0, 1, 2, 3].map((index) => `Sentence 1-${index}`))
  await playStep(game)
  for (const [index, seat] of seats.entries()) {
    const heard = [0, 1, 2, 3].filter((other) => other !== index && holds(seat.frames, `Sentence 1-${other}`))
    expect([phaseOf(seat).name, heard.length, dotsOf(seat)]).toEqual(['describe', 1, [[expect.any(Number)]]])
    expect(seat.payloads('draw')).toEqual([])
  }
  await playStep(game)
  expect([holds(tv.frames, 'Sentence'), holds(tv.frames, { turn: 2, by: seats[0].id })]).toEqual([false, false])
  await playStep(game)

  expect([phaseOf(tv).pages.length, tv.payloads('page')]).toEqual([1, []])
  await party.wait(4000)
  expect(tv.payloads('page').map(({ id }) => id)).toEqual([phaseOf(tv).pages[1].id])
  await party.wait(3_600_000)
  const { strips } = phaseOf(tv)
  expect(strips.map(({ pages }) => new Set(pages.map(({ by }) => by)).size)).toEqual([4, 4, 4, 4])
  expect(party.records[0].pictures.map(({ caption }) => caption.en.slice(0, 10)).sort()).toEqual([
    ...Array(4).fill('Sentence 1'),
    ...Array(4).fill('Sentence 3'),
  ])
})

it('counts what was on a screen when the time ran out, sent or not', async () => {
  const { party, seats, viewOf, phaseOf, act } = await deskGame('relay', 3)
  await act(seats[0], 'answer', { text: 'half a thou', send: false })
  await party.wait(60_000)
  expect(await act(seats[0], 'answer', { text: 'half a thought', send: false })).toBe(null)
  await party.wait(700)
  expect(seats.map((seat) => phaseOf(seat).prompt)).toContain('half a thought')
  await act(seats[1], 'draw', { seq: 0, op: 'start', points: [7, 7] })
  await party.wait(90_700)
  expect([viewOf(seats[0]).step, seats.flatMap(dotsOf).flat()]).toEqual([3, [7]])
})

it('shortens the clock once most are done, and lets Done be taken back', async () => {
  const game = await deskGame('relay', 4)
  const { seats, tv, phaseOf, viewOf, act } = game
  await playStep(game, seats.slice(0, 2))
  expect(viewOf(tv).remainingMs).toBe(60_000)
  await playStep(game, [seats[2]])
  expect(viewOf(tv).remainingMs).toBe(15_000)
  await act(seats[0], 'end turn', { done: false })
  await act(seats[1], 'answer', { text: 'second thoughts', send: false })
  await playStep(game, [seats[3]])
  expect([phaseOf(tv).name, phaseOf(tv).doneIds.length]).toEqual(['write', 2])
})

it('goes on from the last real page when a player leaves, and gives a reloaded player their own back', async () => {
  const game = await deskGame('relay', 4)
  const { party, seats, tv, phaseOf, act } = game
  await playStep(game)
  const [leaver, reloader, ...rest] = seats
  const { prompt } = phaseOf(leaver)
  await act(leaver, 'draw', { seq: 0, op: 'start', points: [9, 9] })
  await leaver.send('leave room')
  await act(reloader, 'draw', { seq: 0, op: 'start', points: [8, 8] })
  await party.drop(reloader, tv)
  const again = await party.connect(reloader.token)
  expect([dotsOf(again), again.payloads('pictures')[0].nextSeq]).toEqual([[[8]], 1])
  await act(again, 'end turn')
  await playStep(game, rest)
  const tasks = [again, ...rest].map((seat) => phaseOf(seat).prompt ?? phaseOf(seat).name)
  expect(tasks.sort()).toEqual([prompt, 'describe', 'describe'])
})

it('refuses a sentence past 80 characters, and ink while writing', async () => {
  const { seats, act } = await deskGame('relay', 3)
  const answer = (length) => act(seats[0], 'answer', { text: '가'.repeat(length), send: false })
  const ink = await act(seats[0], 'draw', { seq: 0, op: 'start', points: [1, 1] })
  expect([await answer(80), await answer(81), ink]).toEqual([null, 'tooLong', 'outOfTurn'])
})

describe('the album', () => {
  it('reveals the offered word that a chain started from, on each of its pages and on no other chain', async () => {
    const game = await deskGame('relay', 3)
    const { party, seats, tv, phaseOf, act } = game
    const [word] = phaseOf(seats[0]).suggestions
    await act(seats[0], 'answer', { text: word, send: true })
    for (const seat of seats.slice(1)) await act(seat, 'answer', { text: 'zzz', send: true })
    await playToAlbum(game)
    await party.wait(3_600_000)
    const albums = tv.payloads('view').flatMap(({ room }) => (room?.relay?.phase.pages ? room.relay.phase : []))
    const shown = new Set(albums.map(({ pages, revealed }) => [pages[0].text, revealed?.en].join()))
    expect(shown).toEqual(new Set([`${word},${word}`, 'zzz,']))
  })

  it('stops revealing a word as soon as the page that used it is hidden', async () => {
    const game = await deskGame('relay', 3)
    const { party, seats, tv, phaseOf, act } = game
    for (const seat of seats) await act(seat, 'answer', { text: phaseOf(seat).suggestions[0], send: true })
    await playToAlbum(game)
    await party.wait(4000)
    const [sentence, picture] = phaseOf(tv).pages
    expect(phaseOf(tv).revealed.en).toBe(sentence.text)
    await tv.send('hide', { workId: sentence.id })
    expect([phaseOf(tv).pages, holds(tv.view, sentence.text)]).toEqual([[picture], false])
  })

  it('is turned by the leader or the owner’s TV alone, and waits for them if it is set to', async () => {
    const { party, seats, tv, phaseOf, act } = await playToAlbum(await deskGame('relay', 3, { autoTurn: false }))
    await party.wait(170_000)
    expect([await act(seats[1], 'end turn'), phaseOf(seats[1]).pages.length]).toEqual(['notLeader', 1])
    await act(seats[0], 'end turn')
    await act(tv, 'end turn')
    expect(phaseOf(seats[1])).toMatchObject({ chain: 1, whole: true, pages: { length: 3 } })
    expect(await act(seats[1], 'skip chain')).toBe('notLeader')
    for (const leader of [seats[0], tv]) await act(leader, 'skip chain')
    expect(phaseOf(seats[1])).toMatchObject({ chain: 3, pages: { length: 1 } })
  })

  it('places players by their hearts, one from each for a page that has been shown and is not their own', async () => {
    const { party, seats, tv, phaseOf, act } = await playToAlbum(await deskGame('relay', 3))
    const late = await party.guest('Late', tv.room.code)
    const [{ id: pageId, by }] = phaseOf(tv).pages
    const [author, fan, fickle] = [...seats].sort((a, b) => Number(b.id === by) - Number(a.id === by))
    for (const giver of [fan, fan, fickle, late]) await act(giver, 'heart', { pageId })
    await act(fickle, 'heart', { pageId, on: false })
    const refusals = [await act(author, 'heart', { pageId }), await act(fan, 'heart', { pageId: '2.2' })]
    expect(refusals).toEqual(['ownVote', 'noSuchWork'])
    await party.wait(3_600_000)
    expect(phaseOf(tv).places.map(({ id, points, place }) => [id === by, points, place])).toEqual([
      [true, 2, 1],
      [false, 0, 2],
      [false, 0, 2],
    ])
  })
})

it('shows the page before only during the look in Copy, and gives less time at each step', async () => {
  const game = await deskGame('relay', 3, { preset: 'copy', seconds: { draw: 80 } })
  const { party, seats, viewOf, phaseOf } = game
  const durations = [viewOf(seats[0]).durationMs]
  for (const step of [1, 2]) {
    await playStep(game)
    expect([phaseOf(seats[0]).name, Math.floor(dotsOf(seats[0]) / 100)]).toEqual(['look', step])
    await party.wait(8000)
    await seats[0].send('resync')
    expect([phaseOf(seats[0]).prompt, dotsOf(seats[0])]).toEqual([null, [[]]])
    durations.push(viewOf(seats[0]).durationMs)
  }
  expect(durations).toEqual([80_000, 60_000, 45_000])
})

it('puts the last frame under the next in Flipbook, and opens a whole chain at once', async () => {
  const game = await deskGame('relay', 3, { preset: 'flipbook' })
  await playStep(game)
  expect(dotsOf(game.seats[0])).toEqual([[expect.any(Number)], []])
  const { tv, phaseOf } = await playToAlbum(game)
  expect([phaseOf(tv).pages.length, tv.payloads('page').length]).toEqual([3, 3])
})

it('takes a hidden page off every screen and out of every file, in the album or after it', async () => {
  const dataDir = newFolder()
  const { party, seats, tv, phaseOf, act } = await playToAlbum(await deskGame('relay', 3, {}, { dataDir }))
  const shows = (length) => tv.until(() => phaseOf(tv).pages?.length === length)
  await shows(1)
  const [sentence] = phaseOf(tv).pages
  expect(await seats[1].try('hide', { workId: sentence.id })).toBe('notLeader')
  await seats[0].send('hide', { workId: sentence.id })
  await tv.until(() => !holds(tv.view, sentence.text))
  await act(tv, 'stop')
  await tv.until(() => phaseOf(tv).strips)

  const drawing = phaseOf(tv).strips[1].pages[1]
  const { strokes } = await tv.socket.emitWithAck('picture', { index: drawing.picture })
  await tv.send('hide', { workId: drawing.id })
  expect(phaseOf(tv).strips.map(({ pages }) => pages.length)).toEqual([2, 2, 3])
  expect(await seats[1].try('picture', { index: drawing.picture })).toBe('noPicture')
  expect(await tv.try('hide', { workId: drawing.id })).toBe('noSuchWork')

  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join()
  expect([sentence.text, JSON.stringify(strokes[0].points), 'Sentence 3'].map((text) => stored.includes(text))).toEqual(
    [false, false, true],
  )

  // A chain hangs in the gallery as one, and is deleted as one.
  const chains = (await party.ask('gallery.list', { limit: 100 })).exhibits.filter(({ kind }) => kind === 'drawing')
  expect(chains.map(({ parts }) => parts.length)).toEqual([1, 1])
  const { strip, pictureIds } = await party.ask('strips.get', { id: chains[0].id })
  expect(strip.pages.map(({ text, picture }) => text?.slice(0, 10) ?? pictureIds[picture])).toEqual([
    'Sentence 1',
    chains[0].parts[0],
    'Sentence 3',
  ])
  await party.ask('gallery.delete', { id: chains[0].id })
  await party.ask('deleted.erase', { ids: (await party.ask('deleted.list')).map(({ id }) => id) })
  expect(readdirSync(join(dataDir, 'pictures'))).toEqual([`${chains[1].parts[0]}.json`])
})

it('shows nobody a muted player’s sentence', async () => {
  const game = await deskGame('relay', 3)
  const { party, seats, tv } = game
  await tv.send('manage', { guestId: seats[2].id, action: 'mute' })
  await playToAlbum(game)
  await party.wait(3_600_000)
  expect([seats[0].frames, seats[1].frames, party.records].map((all) => holds(all, 'Sentence 1-2'))).toEqual([
    false,
    false,
    false,
  ])
})

describe('in a class', () => {
  it('holds the album until the teacher, and nobody else, has looked through it', async () => {
    const { party, teacher, seats, code, review, phaseOf } = await playToAlbum(await classGame('relay', 3))
    expect([phaseOf(seats[0]).name, teacher.view.overview.class.rooms[0].review]).toEqual(['review', 'due'])
    expect(holds(teacher.frames, 'Sentence')).toBe(false)
    for (const event of ['review', 'approve', 'hide'])
      expect(await seats[0].try(event, { code, workId: '0.0' })).toBe('notOwner')

    const { works } = await review()
    expect(works.map(({ text }) => text?.slice(0, 10))).toEqual(
      Array(3).fill(['Sentence 1', undefined, 'Sentence 3']).flat(),
    )
    expect((await review(works[1].id)).strokes).toHaveLength(1)
    await teacher.send('hide', { code, workId: works[2].id })
    await teacher.send('approve', { code })
    await party.wait(3_600_000)
    const others = seats.filter(({ view }) => view.you.name !== works[2].names[0])
    expect([
      holds(
        others.map(({ frames }) => frames),
        works[2].text,
      ),
      phaseOf(seats[0]).name,
    ]).toEqual([false, 'over'])
  })

  it('keeps from the room, and for the teacher, the pages of a game that is ended before that', async () => {
    const { party, teacher, seats, phaseOf } = await playToAlbum(await classGame('relay', 3))
    await teacher.send('class', { action: 'stop' })
    expect([await seats[0].try('picture', { index: 0 }), phaseOf(seats[0]).strips]).toEqual(['noPicture', []])
    expect(party.records[0].pictures).toHaveLength(3)
  })
})

it('gives a Cup its places by hearts, and Fake Titles its own', async () => {
  const party = await hostParty()
  const seats = await party.game(3, { play: 'cup', cup: [{ game: 'relay' }, { game: 'bluff' }, { game: 'guess' }] })
  const { act, phaseOf } = await playToAlbum({ seats, ...movesIn(party, 'relay') })
  const [{ id: pageId, by }] = phaseOf(seats[0]).pages
  await act(
    seats.find(({ id }) => id !== by),
    'heart',
    { pageId },
  )
  while (seats[0].room.game !== 'bluff') await party.wait(5000)
  await movesIn(party, 'bluff').drawDot(seats[0], 1)
  while (seats[0].room.game !== 'guess') await party.wait(15_000)
  const { played } = seats[0].room.cup
  expect([played.map(({ game }) => game), played[0].players[0]]).toMatchObject([
    ['relay', 'bluff'],
    { id: by, points: 1 },
  ])
})
