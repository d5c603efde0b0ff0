import { describe, expect, it } from 'vitest'
import { movesIn } from '../../support/desks'
import { openClass } from '../../support/lesson'
import { hostParty } from '../../support/party'
import { holds } from '../../support/probes'

const sizes = (teacher) => teacher.view.overview.class.rooms.map(({ players }) => players.length)

describe('groups', () => {
  it('that are set by size grow with the class, and stand once it has played', async () => {
    const { party, teacher, order } = await openClass({ pupils: 7 })
    await order({ action: 'group', size: 3 })
    expect(sizes(teacher)).toEqual([4, 3])
    await order({ action: 'group', size: 5 })
    for (let count = 7; count < 16; count++) await party.guest(`Late ${count}`)
    await party.settle()
    expect(sizes(teacher)).toEqual([4, 4, 4, 4])
    await order({ action: 'start' })
    expect(await teacher.try('class', { action: 'group', size: 4 })).toBe('gameRunning')
    await order({ action: 'stop' })
    for (let count = 16; count < 22; count++) await party.guest(`Late ${count}`)
    await party.settle()
    expect(sizes(teacher)).toEqual([6, 6, 5, 5])
  })

  it('keep a pupil where the teacher put them', async () => {
    const { party, teacher, pupils, order } = await openClass({ pupils: 6, rooms: 2 })
    const [first, second] = teacher.view.overview.class.rooms.map(({ code }) => code)
    const [moved] = pupils
    expect(await moved.try('class', { action: 'move', guestId: moved.id, code: second })).toBe('notOwner')
    expect(await teacher.try('class', { action: 'move', guestId: 'p99', code: second })).toBe('noSuchPlayer')
    expect(await teacher.try('class', { action: 'move', guestId: moved.id, code: 'none' })).toBe('noSuchRoom')
    await order({ action: 'move', guestId: moved.id, code: second })
    await order({ action: 'arrange', rooms: 2 })
    expect([moved.room.code, sizes(teacher)]).toEqual([second, [3, 3]])

    await moved.send('leave room')
    expect(await moved.try('join room', { code: first })).toBe('keptInGroup')
    await moved.send('tv')
    expect(await moved.try('join room', { code: first })).toBe('keptInGroup')
    await party.guest('Filler')
    await party.guest('Another')
    await moved.send('name', { name: 'Disguise' })
    expect(moved.room.code).toBe(second)
  })
})

it('lets ink pass between rooms that fall due together, and gives none of them longer to play', async () => {
  const { party, pupils, order } = await openClass({ pupils: 12, rooms: 3 })
  await order({ action: 'settings', play: 'holymoly' })
  await order({ action: 'start' })
  const rooms = [1, 2, 3].map((number) => pupils.find(({ room }) => room.number === number))
  const phases = () => rooms.map(({ phase }) => phase.name)
  // On the manual clock, work would cost nothing.
  const { now } = party.clock
  let workMs = 0
  party.clock.now = () => now() + (workMs += 0.001)
  await party.wait(rooms[0].view.remainingMs)
  expect(phases()).toEqual(['draw', 'role', 'role'])

  await rooms[2].send('resync')
  await party.settle()
  expect(phases()).toEqual(['draw', 'role', 'draw'])
  await party.wait(20)
  expect(phases()).toEqual(['draw', 'draw', 'draw'])
})

describe('foul words', () => {
  it('are refused as a name in a class, which the teacher is told', async () => {
    const { party, teacher, log } = await openClass({ pupils: 0, text: 'blue cock\nhen\nchick' })
    const pupil = await party.connect()
    for (const name of ['shithead', '시 발']) expect(await pupil.try('name', { name })).toBe('foulName')
    await party.settle()
    expect([teacher.view.overview.held, holds(teacher.frames, 'shithead')]).toEqual([2, false])
    for (const name of ['시바견', 'Blue Cock', 'Cassandra']) await pupil.send('name', { name })
    expect(await log({ held: true })).toMatchObject([{ name: 'Cassandra', text: '시 발' }, { text: 'shithead' }])
  })

  it('are replaced in a name that came before Kids was chosen, and are free without it', async () => {
    const party = await hostParty()
    const [leader] = await party.lobby(2)
    const rude = await party.guest('shithead', leader.room.code)
    await rude.send('chat', { text: 'hello' })
    await leader.send('settings', { holymoly: { kids: true } })
    await party.settle()
    expect([leader.room.players.at(-1).name, leader.payloads('chat history').at(-1)[0].name]).toEqual([
      'Guest 1',
      'Guest 1',
    ])
    expect(await rude.try('name', { name: 'sh1thead' })).toBe('foulName')
    await rude.send('chat', { text: 'f u c k' })
    await party.settle()
    expect(holds(leader.frames, 'f u c k')).toBe(false)
  })

  it('count as nothing in a draft, which is logged only in its last form', async () => {
    const { party, teacher, pupils, order, log } = await openClass({ pupils: 3, play: 'relay' })
    const { act } = movesIn(party, 'relay')
    const [rude, innocent, third] = pupils
    await order({ action: 'start' })
    for (const text of ['an ass', 'an assistant']) await act(innocent, 'answer', { text, send: false })
    expect(await act(rude, 'answer', { text: 'Bo is a bitch', send: true })).toBe('foulText')
    await act(rude, 'answer', { text: 'Bo is a b1tch', send: false })
    await act(third, 'answer', { text: 'a cat', send: true })
    expect(teacher.view.overview.held).toBe(1)
    await party.wait(61_000)
    expect((await log()).slice(0, 4).map(({ text, state }) => [text, state])).toEqual([
      ['Bo is a b1tch', 'held'],
      ['an assistant', 'shown'],
      ['a cat', 'shown'],
      ['Bo is a bitch', 'held'],
    ])
    expect(holds([innocent.frames, third.frames], 'Bo is a')).toBe(false)
  })
})

describe('hiding a line', () => {
  it('takes it out of the chat and off the TV, once', async () => {
    const { party, teacher, pupils, order, log } = await openClass({ pupils: 3, play: 'guess' })
    await order({ action: 'start' })
    await party.wait(15_000)
    const [writer, reader] = pupils.filter(({ room }) => room.guess.phase.guessing)
    await teacher.send('tv')
    await teacher.send('join room', { code: writer.room.code })
    await writer.send('chat', { text: 'Bo smells' })
    await party.settle()
    expect(holds(teacher.view, 'Bo smells')).toBe(true)
    const [{ id }] = await log()
    await teacher.send('hide line', { id })
    await party.settle()
    expect([reader.payloads('chat history').at(-1), holds(teacher.view, 'Bo smells')]).toEqual([[], false])
    expect(await teacher.try('hide line', { id })).toBe('noSuchWork')
  })

  it('takes a title out of the stored match', async () => {
    const { party, teacher, pupils, order, log } = await openClass({ pupils: 3, settings: { days: 1 } })
    await order({ action: 'start' })
    await party.runTo(pupils[0], 'guess')
    const ghost = pupils.find(({ game }) => game.card.role === 'ghost')
    await ghost.play('answer', { text: 'Bo smells', send: true })
    await party.runTo(ghost, 'over')
    const stored = () => party.ask('results.list', { game: 'holymoly', offset: 0, limit: 1 })
    expect(holds(await stored(), 'Bo smells')).toBe(true)
    await teacher.send('hide line', { id: (await log())[0].id })
    await party.settle()
    expect([holds(await stored(), 'Bo smells'), holds(ghost.view, 'Bo smells')]).toEqual([false, false])
  })
})

it('sends a message and a pause to every phone, one whose room is not playing too', async () => {
  const { teacher, pupils, order } = await openClass({ pupils: 5, rooms: 2 })
  await order({ action: 'start' })
  expect(teacher.view.overview.class.rooms.map(({ game }) => game !== null)).toEqual([true, false])
  await order({ action: 'message', text: 'Eyes on me' })
  await order({ action: 'pause' })
  for (const { view } of pupils) expect(view.teacher).toEqual({ message: { id: 1, text: 'Eyes on me' }, paused: true })
  await order({ action: 'message', text: null })
  await order({ action: 'resume' })
  for (const { view } of pupils) expect(view.teacher).toEqual({ message: null, paused: false })
})

it('shows a meaning in the lobby, with its word and at the reveal, and never to someone who is guessing', async () => {
  const text = 'volcano - a mountain that erupts'
  const { party, pupils, order } = await openClass({ pupils: 3, text })
  const word = { ko: 'volcano', en: 'volcano', meaning: 'a mountain that erupts' }
  expect((await pupils[0].socket.emitWithAck('study', {})).study).toEqual({ words: [word], total: 1 })
  await order({ action: 'start' })
  await party.runTo(pupils[0], 'guess')
  for (const { game, frames } of pupils) expect(holds(frames, 'mountain')).toBe(game.card.role === 'ghost')
  await party.runTo(pupils[0], 'result')
  for (const { phase } of pupils) expect(phase.word).toEqual(word)
})

it('deals the next game the words that have not come up', async () => {
  const text = ['ant', 'bee', 'cow', 'dog', 'elk', 'fox'].join('\n')
  const { party, pupils, order, ask } = await openClass({ pupils: 3, settings: { days: 1 }, text })
  // Words that were dealt and never played are not spent.
  for (let count = 0; count < 3; count++) for (const action of ['start', 'stop']) await order({ action })
  const played = []
  for (let game = 0; game < 6; game++) {
    await order({ action: 'start' })
    await party.runTo(pupils[0], 'over')
    const { words, unplayed } = (await ask('debrief')).debrief
    played.push(words[0].en)
    expect([...played, ...unplayed.words.map(({ en }) => en)].sort()).toEqual(text.split('\n'))
  }
})

it('gathers up a large class’s changes for its teacher, and is never more than a moment behind', async () => {
  const { party, teacher } = await openClass({ pupils: 100, rooms: 30 })
  expect(teacher.payloads('view').length).toBeLessThan(10)
  await party.wait(1000)
  expect(teacher.view.overview.guests.filter(({ roomCode }) => roomCode)).toHaveLength(100)
})

/** What a pupil does at each step. Those who guess get it right, but for one in the first room, who misspells it. */
function movesOf(play, { id, room }, words, misspells) {
  const { turn, phase, card } = play === 'holymoly' ? room.match.game : room[play]
  const answer = (text) => ['answer', { turn, text, send: true }]
  const dot = ['draw', { turn, seq: 0, op: 'start', points: [9, 9] }]
  const guess = `${words[0]?.en}${misspells ? 'zz' : ''}`
  const isDrawer = phase.drawerId === id
  const steps = {
    holymoly: { draw: isDrawer ? [dot] : [], guess: [answer(card?.role === 'human' ? guess : 'a title')] },
    guess: { draw: [isDrawer ? dot : ['chat', { text: guess }]] },
    relay: { write: [answer(`my ${phase.word}`)], draw: [dot], describe: [answer('a dot')] },
    bluff: {
      draw: [dot],
      title: [answer(`fake ${id}`)],
      choose: [['choose', { turn, index: phase.own === 0 ? 1 : 0 }]],
    },
  }
  return steps[play][phase.name] ?? []
}

it.each([
  ['holymoly', { days: 1, laps: 1 }],
  ['guess', { rounds: 1 }],
  ['relay', { steps: 3 }],
  ['bluff', {}],
])(
  'a class of 30 in six rooms plays %s from a pasted list to the debrief',
  { timeout: 120_000 },
  async (play, settings) => {
    const { party, teacher, pupils, order, ask, log } = await openClass({ pupils: 30, rooms: 6, play, settings })
    const rooms = () => teacher.view.overview.class.rooms
    const [first, second] = rooms()
    await order({ action: 'move', guestId: second.players[0].id, code: first.code })
    expect(sizes(teacher)).toEqual([6, 4, 5, 5, 5, 5])
    await order({ action: 'start' })
    await pupils[2].send('chat', { text: 'you are a s h i t' })

    const [done, counted] = [new Set(), []]
    while (rooms().some(({ game }) => game)) {
      for (const { code, words, calls } of (await ask('private view')).privateView.rooms) {
        const [guess] = calls.guesses ?? []
        if (guess && counted.length === 0) {
          await teacher.send('referee', { code, call: 'count guess', guessId: guess.id })
          counted.push(guess)
        }
        if (rooms().find((room) => room.code === code).review === 'due') await teacher.send('approve', { code })
        if (done.has(`${code} ${calls.turn}`)) continue
        done.add(`${code} ${calls.turn}`)
        for (const pupil of pupils.filter(({ room }) => room.code === code))
          for (const move of movesOf(play, pupil, words, code === first.code)) await pupil.try(...move)
      }
      await party.settle()
      const turns = (await ask('private view')).privateView.rooms.map(({ code, calls }) => `${code} ${calls.turn}`)
      if (turns.every((turn) => done.has(turn))) party.clock.advanceToTimer()
      await party.settle()
    }

    expect(teacher.view.overview).toMatchObject({ held: 1, class: { debrief: 'open' } })
    expect(await log({ held: true })).toMatchObject([{ name: 'Pupil 2', text: 'you are a s h i t' }])
    expect(pupils.filter(({ frames }) => holds(frames, 's h i t'))).toEqual([pupils[2]])
    const { debrief } = await ask('debrief')
    expect(debrief.rooms.map(({ places }) => places.length)).toEqual([6, 4, 5, 5, 5, 5])
    expect(debrief.words.length + debrief.unplayed.total).toBe(40)
    const { results } = await party.ask('results.list', { game: play, offset: 0, limit: 10 })
    // Two rooms that choose at the same moment may have been offered the same word.
    const chosen = new Set(results.flatMap(({ pictures }) => pictures.map(({ caption }) => caption.en)))
    const played = { holymoly: 6, guess: chosen.size }[play] ?? 30
    expect(debrief.words.filter(({ meaning }) => meaning)).toHaveLength(played)
    expect((await ask('debrief', { code: first.code, index: 0 })).strokes[0].points).toEqual([9, 9])

    expect(counted).toHaveLength(['holymoly', 'guess'].includes(play) ? 1 : 0)
    const stored = results.find(({ id }) => id === debrief.rooms[0].matchId)
    expect(stored.places).toEqual(expect.arrayContaining(debrief.rooms[0].places))
    for (const { by, word } of counted) {
      // In any other room that had the word, everyone but its artist found it.
      const others = results.filter(
        (each) => each !== stored && each.pictures.some(({ caption }) => caption.en === word.en),
      )
      const found = others.reduce((sum, { places }) => sum + places.length - 1, 1)
      expect(debrief.words.find(({ en }) => en === word.en).found).toBe(found)
      expect(stored.detail.days?.[0].guessed ?? stored.detail.drawings[0].solvedIds.includes(by)).toBe(true)
    }
  },
)
