import { describe, expect, it } from 'vitest'
import { applyInk } from '../../../shared/drawing/ink'
import { resultOf } from '../../support/match'
import { drawerOf, ghostsOf, hostParty, humanOf, wordOf } from '../../support/party'

/** Every string and key in a frame. */
function textsIn(value) {
  if (typeof value === 'string') return [value]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)])
}

/** The picture that a client would have built from its frames. */
function picturesIn(frames) {
  let days = []
  for (const { event, payload } of structuredClone(frames)) {
    if (event === 'pictures') days = payload.days
    if (event === 'draw') applyInk(days.at(-1), payload.by, payload)
  }
  return days
}

/** Plays a whole game over real sockets. In every step each client reconnects, the human chats, and a ghost blurts out the word. */
async function recordedGame(preset) {
  const party = await hostParty()
  const seats = await party.lobby(4, { holymoly: { preset, laps: 1, hint: 'hard', categories: ['animals'] } })
  const tv = await party.ownerTv(seats[0].room.code)
  await party.start(seats)
  const late = await party.guest('Late', tv.room.code)
  const everyone = [...seats, tv, late]
  const days = []

  while (tv.phase.name !== 'over') {
    const { name } = tv.phase
    if (name === 'role') days.push({ human: humanOf(seats), word: wordOf(seats) })
    const { human, word } = days.at(-1)
    const ghosts = ghostsOf(seats)
    if (name !== 'result') await ghosts[0].send('chat', { text: `psst ${word.ko} ${word.en}` })
    await human.send('chat', { text: '12345' })
    if (name === 'draw') await drawerOf(seats).play('draw', { seq: 0, op: 'start', points: [tv.game.turn, 0] })
    if (name === 'vote')
      for (const ghost of ghosts) await ghost.play('vote', { playerId: days.length === 2 ? null : human.id })
    if (name === 'guess') {
      await ghosts[0].play('answer', { text: word.en, send: true })
      await ghosts[1].play('answer', { text: word.ko, send: false })
      await human.play('answer', { text: `Guess ${days.length}`, send: true })
    }
    for (const client of everyone) {
      client.close()
      await client.connect()
    }
    party.clock.advanceToTimer()
    await party.settle()
  }
  return { party, seats, watchers: [tv, late], everyone, days }
}

/** A client's frames, each with the day and step it had been told of. A day's clean canvas comes just before its view. */
function timeline(client) {
  let [day, step] = [0, 'lobby']
  return client.frames.map((frame) => {
    const game = frame.event === 'view' && frame.payload.room?.match?.game
    if (game) [day, step] = [game.day, game.phase.name]
    return { ...frame, day, step }
  })
}

describe.each(['shuffle', 'classic'])('a whole game of %s', (preset) => {
  it('keeps every secret in every frame, and ends the same for all', async () => {
    const { party, seats, watchers, everyone, days } = await recordedGame(preset)
    expect(days).toHaveLength(3)

    for (const [index, { human, word }] of days.entries()) {
      const isEarly = ({ day, step }) => day < index + 1 || (day === index + 1 && !['result', 'over'].includes(step))
      const holdsWord = (frame) =>
        textsIn(frame.payload).some((text) => [word.ko, word.en, `psst ${word.ko} ${word.en}`].includes(text))
      for (const client of everyone) {
        const isGhost = seats.includes(client) && client !== human
        expect(timeline(client).filter(isEarly).some(holdsWord), `the word, to ${client.view.you.name}`).toBe(isGhost)
      }

      const isHidden = (frame) =>
        preset === 'classic' ? frame.step !== 'over' : frame.day === index + 1 && isEarly(frame)
      for (const client of everyone) {
        const texts = timeline(client)
          .filter(isHidden)
          .flatMap((frame) => textsIn(frame.payload))
        expect(texts).not.toContain('humanId')
        expect(texts.includes('human'), 'the role').toBe(client === human)
        expect(texts.includes(`Guess ${index + 1}`), 'the guess').toBe(client === human)
        expect(texts.includes('Animals'), 'the category').toBe(false)
      }
    }

    // Whatever is said of one player before the end is said of all, apart from their name and public score.
    for (const { room } of everyone.flatMap((client) => client.payloads('view'))) {
      const entries = room?.match?.game.players.map((player) =>
        JSON.stringify({ ...player, id: 0, name: 0, colour: 0, points: preset === 'shuffle' || player.points }),
      )
      expect(new Set(entries).size).toBeLessThanOrEqual(1)
    }

    for (const watcher of watchers) {
      const cards = watcher.payloads('view').map((view) => view.room?.match?.game.card ?? null)
      expect(new Set(cards)).toEqual(new Set([null]))
      expect(watcher.payloads('chat')).toEqual([])
    }
    expect(watchers[0].payloads('chat history')).toEqual([])
    expect(seats[0].payloads('chat').map((line) => line.text)).toContain('12345')

    for (const client of everyone) {
      const othersTokens = everyone.filter((other) => other !== client).map((other) => other.token)
      expect(textsIn(client.frames).filter((text) => othersTokens.includes(text))).toEqual([])
      expect(client.phase.result).toEqual(resultOf(party.records[0]))
      expect(picturesIn(client.frames)).toEqual(party.records[0].pictures.map(({ strokes }) => strokes))
    }
    expect(party.records[0].pictures.map(({ strokes }) => strokes.length)).toEqual([4, 4, 4])
    expect(party.records[0].detail.days.map((day) => day.caught)).toEqual([true, false, true])
    expect(party.clock.timerCount).toBe(0)
  })
})

it('shows every seat just what the TV shows, bar its own card', async () => {
  const party = await hostParty()
  const seats = await party.game(5, { holymoly: { preset: 'classic' } })
  const tv = await party.ownerTv(seats[0].room.code)
  while (tv.phase.name !== 'over') {
    await party.settle()
    for (const seat of seats) expect({ ...seat.game, card: null }).toEqual(tv.game)
    party.clock.advanceToTimer()
    await party.settle()
  }
})

it('shows a line that holds the word as sent, to either role, and to nobody else', async () => {
  const party = await hostParty()
  const seats = await party.game(3)
  const word = wordOf(seats)
  const [ghost, bystander] = ghostsOf(seats)
  const human = humanOf(seats)
  const heard = bystander.frames.length

  for (const [writer, text] of [
    [ghost, `It is ${word.en.toUpperCase()}!`],
    [human, `${word.ko} 맞지?`],
  ]) {
    expect(await writer.socket.emitWithAck('chat', { text })).toEqual({ ok: true })
    const { colour, name } = writer.room.players.find((player) => player.id === writer.id)
    expect(writer.payloads('chat')).toEqual([{ by: writer.id, name, colour, text }])
    await writer.send('resync')
    expect(writer.payloads('chat history').at(-1)).toEqual(writer.payloads('chat'))
  }
  await party.settle()
  expect(bystander.frames).toHaveLength(heard)

  await party.runTo(ghost, 'result')
  await ghost.send('chat', { text: word.en })
  await party.settle()
  expect(bystander.payloads('chat').map((line) => line.text)).toEqual([word.en])
})

it('lets nobody else notice who is typing, or whom a ballot changed to', async () => {
  const party = await hostParty()
  const [ada, bo, cy] = await party.game(3)
  await party.runTo(ada, 'vote')
  await ada.play('vote', { playerId: bo.id })
  await party.settle()
  const afterBallot = bo.frames.length
  await ada.play('vote', { playerId: cy.id })
  await party.settle()
  expect(bo.frames).toHaveLength(afterBallot)

  await party.runTo(ada, 'guess')
  const beforeTyping = bo.frames.length
  await ada.play('answer', { text: 'ca', send: false })
  await party.settle()
  expect(bo.frames).toHaveLength(beforeTyping)
})
