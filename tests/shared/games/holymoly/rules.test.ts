import { describe, expect, it } from 'vitest'
import { winnersOf } from '../../../../shared/games/holymoly/result'
import { startMatch } from '../../../support/match'

const winners = (match) => winnersOf(match.result).map((player) => player.id)

function firstDay(match) {
  const steps = []
  while (match.state.day.number === 1) {
    steps.push(`${match.state.phase.name} ${(match.state.endsAt - match.now) / 1000}`)
    match.step()
  }
  return steps
}

describe('a day', () => {
  it('runs on Classic’s times', () => {
    expect(firstDay(startMatch({ preset: 'classic' }))).toEqual([
      'role 5',
      ...Array(4).fill('draw 10'),
      'talk 10',
      'vote 10',
      'guess 10',
      'result 10',
    ])
  })

  it('runs on Shuffle’s times', () => {
    expect(firstDay(startMatch())).toEqual([
      'role 8',
      ...Array(8).fill('draw 15'),
      'talk 30',
      'vote 20',
      'guess 20',
      'result 10',
    ])
  })

  it('follows the room’s own times and laps', () => {
    const match = startMatch({ players: 3, laps: 1, seconds: { draw: 45, result: 3 } })
    expect(firstDay(match)).toEqual([
      'role 8',
      ...Array(3).fill('draw 45'),
      'talk 30',
      'vote 20',
      'guess 20',
      'result 3',
    ])
  })

  it('starts with a new word and a clean canvas', () => {
    const match = startMatch().runTo('draw')
    const { word } = match.state.day
    match.send(match.state.phase.drawerId, 'draw', { seq: 0, op: 'start', points: [1, 1] })
    match.runTo('role')
    expect(match.state.day.word).not.toBe(word)
    expect(match.state.day.strokes).toEqual([])
    expect(match.state.finished[0].strokes).toHaveLength(1)
  })

  it('shows the category on Easy and nothing on Hard', () => {
    const [easy, hard] = ['easy', 'hard'].map((hint) => startMatch({ hint, categories: ['animals'] }))
    expect(easy.view(easy.human)).toMatchObject({ category: { en: 'Animals', ko: '동물' }, card: { role: 'human' } })
    expect(hard.view(hard.human).category).toBeNull()
    expect(hard.view(hard.human).card).toEqual({ role: 'human' })
  })
})

describe('hurrying', () => {
  it('ends a turn early, and the talk once all are ready', () => {
    const match = startMatch().runTo('draw')
    match.send(match.state.phase.drawerId, 'end turn')
    expect(match.state.phase.name).toBe('handshake')
    for (const id of match.ids) match.send(id, 'send next turn')
    match.runTo('talk')
    for (const id of 'ABC') match.send(id, 'end talk')
    expect(match.view('D').phase).toMatchObject({ name: 'talk' })
    match.send('D', 'end talk')
    expect(match.state.phase.name).toBe('vote')
  })

  it('is not part of Classic, and neither is undo', () => {
    const match = startMatch({ preset: 'classic' }).runTo('draw')
    const { drawerId } = match.state.phase
    match.send(drawerId, 'draw', { seq: 0, op: 'start', points: [0, 0, 1000, 0, 0, 0, 1000, 0] })
    expect(match.state.day.strokes).toHaveLength(1)
    expect(match.send(drawerId, 'draw', { seq: 1, op: 'undo' })).toBe('notInPreset')
    expect(match.send(drawerId, 'end turn')).toBe('notInPreset')
    expect(match.runTo('talk').send('A', 'end talk')).toBe('notInPreset')
  })
})

describe('ink', () => {
  function drawing() {
    const match = startMatch().runTo('draw')
    return { match, draw: (seq, op, points) => match.send(match.state.phase.drawerId, 'draw', { seq, op, points }) }
  }

  it('runs out after about two canvas widths, and undo gives it back', () => {
    const { draw } = drawing()
    expect(draw(0, 'start', [0, 0, 1000, 0, 14, 0])).toBeNull()
    expect(draw(1, 'extend', [13, 0])).toBe('outOfInk')
    expect(draw(1, 'start', [5, 5])).toBe('outOfInk')
    expect(draw(1, 'undo')).toBeNull()
    expect(draw(2, 'start', [0, 0, 1000, 0])).toBeNull()
  })

  it('is applied once when it is sent twice, and never out of order', () => {
    const { match, draw } = drawing()
    draw(0, 'start', [1, 1])
    expect(draw(0, 'start', [1, 1])).toBeNull()
    expect(draw(2, 'extend', [3, 3])).toBe('inkGap')
    expect(match.state.day.strokes.map((stroke) => stroke.points)).toEqual([[1, 1]])
  })

  it('cannot undo or extend the stroke of the player before', () => {
    const { match, draw } = drawing()
    draw(0, 'start', [1, 1])
    match.step()
    expect([draw(0, 'undo'), draw(0, 'extend', [2, 2])]).toEqual(['noStroke', 'noStroke'])
  })

  it('has a limit on points even where it has no budget', () => {
    const match = startMatch({ preset: 'classic' }).runTo('draw')
    const draw = (seq) =>
      match.send(match.state.phase.drawerId, 'draw', { seq, op: 'start', points: Array(500).fill(1) })
    expect(Array.from({ length: 33 }, (_, seq) => draw(seq)).indexOf('outOfInk')).toBe(32)
  })
})

describe('voting', () => {
  it('gives each player one ballot, which they may change or leave blank', () => {
    const match = startMatch().runTo('vote')
    match.send('A', 'vote', { playerId: 'B' })
    match.send('A', 'vote', { playerId: 'C' })
    match.send('B', 'vote', { playerId: null })
    expect(match.send('C', 'vote', { playerId: 'C' })).toBe('ownVote')
    expect(match.send('C', 'vote', { playerId: 'Z' })).toBe('noSuchPlayer')
    expect(match.view('A').phase).toEqual({ name: 'vote', cast: 2, ballot: { playerId: 'C' } })
    expect(match.view('D').phase).toEqual({ name: 'vote', cast: 2, ballot: null })
    expect(match.runTo('result').view(null).phase.counts).toEqual([{ playerId: 'C', votes: 1 }])
  })
})

describe('guessing', () => {
  it('waits for the ghosts’ titles too, and shows them unnamed', () => {
    const match = startMatch().runTo('guess')
    const [first, second, third] = match.ghosts
    match.send(match.human, 'answer', { text: 'no idea', send: true })
    match.send(first, 'answer', { text: 'Zebra crossing', send: true })
    match.send(second, 'answer', { text: '', send: true })
    expect(match.send(first, 'answer', { text: 'changed', send: true })).toBe('outOfTurn')
    expect(match.state.phase.name).toBe('guess')
    match.send(third, 'answer', { text: 'A mess', send: true })
    expect(match.view(null).phase).toMatchObject({ name: 'result', titles: ['A mess', 'Zebra crossing'] })
  })

  it('counts text that was never sent', () => {
    const match = startMatch().runTo('guess')
    match.send(match.human, 'answer', { text: match.state.day.word.ko, send: false })
    match.send(match.ghosts[0], 'answer', { text: 'Unfini', send: false })
    expect(match.runTo('result').view(null).phase).toMatchObject({
      titles: ['Unfini'],
      unmasking: { guessed: true },
    })
  })
})

describe('Shuffle’s points', () => {
  it.each([
    { votes: ['human', 'human', 'ghost'], isRight: false, human: 0, ghosts: [2, 2, 1] },
    { votes: ['human', 'human', 'ghost'], isRight: true, human: 2, ghosts: [2, 2, 1] },
    { votes: ['human', null, 'ghost'], isRight: false, human: 2, ghosts: [1, 0, 0] },
    { votes: [null, null, null], isRight: true, human: 4, ghosts: [0, 0, 0] },
  ])('for votes $votes and a right guess $isRight are $human and $ghosts', ({ votes, isRight, human, ghosts }) => {
    const match = startMatch()
    const targets = { human: match.human, ghost: match.ghosts[0] }
    const ballots = Object.fromEntries(match.ghosts.map((id, index) => [id, targets[votes[index]] ?? null]))
    const { points } = match.playDay({ votes: ballots, guess: isRight ? match.state.day.word.en : 'no' }).unmasking
    expect([points[match.human], match.ghosts.map((id) => points[id])]).toEqual([human, ghosts])
  })

  it('let equal totals share the win', () => {
    const match = startMatch({ days: 1 })
    match.playDay({ votes: match.allAccuse(match.human) })
    match.runTo('over')
    expect(winners(match)).toEqual(match.ghosts)
    expect(match.result.players.find((player) => player.id === match.human).place).toBe(4)
  })
})

describe('Classic’s points', () => {
  /** Each day is written as "c" for a catch and "g" for a right guess. */
  function playClassic(days) {
    const match = startMatch({ preset: 'classic' })
    const results = days.map((day) => {
      const result = match.playDay({
        votes: day.includes('c') ? match.allAccuse(match.human) : {},
        guess: day.includes('g') ? match.state.day.word.en : '',
      })
      match.step()
      return result
    })
    return { match, results }
  }

  it.each([
    [['c', 'c', 'g'], 'ghosts', { ghosts: 3, human: 3 }, 4],
    [['c', 'g', 'c'], 'human', { ghosts: 4, human: 2 }, 3],
    [['cg', '', 'g'], 'tie', { ghosts: 1, human: 4 }, 1],
  ])('for days %j tell only that %s lead after day 2, and end %j', (days, leading, sides, winnerCount) => {
    const { match, results } = playClassic(days)
    expect(results.map((result) => [result.leading, result.unmasking])).toEqual([
      [null, null],
      [leading, null],
      [null, null],
    ])
    expect(match.result.sides).toEqual({ humanId: match.human, ...sides })
    expect(winners(match)).toHaveLength(winnerCount)
  })
})

describe('leaving', () => {
  it('ends Classic as the ghosts’ win when it is the human, however far ahead', () => {
    const match = startMatch({ preset: 'classic' })
    match.playDay({ guess: match.state.day.word.en })
    match.leave(match.human)
    expect(match.result.ending).toBe('humanLeft')
    expect(winners(match)).toEqual(match.ghosts)
  })

  it('deals Shuffle’s day again when it is the human', () => {
    const match = startMatch().runTo('vote')
    const { humanId, word } = match.state.day
    match.leave(humanId)
    expect(match.view(null)).toMatchObject({ day: 1, phase: { name: 'role', dealtAgain: true } })
    expect(match.state.day.word).not.toBe(word)
    expect(match.state.day.order).not.toContain(humanId)
  })

  it('does not deal again a day that is already scored', () => {
    const match = startMatch()
    match.playDay()
    match.leave(match.human)
    match.step()
    expect(match.view(null)).toMatchObject({ day: 2, phase: { name: 'role', dealtAgain: false } })
  })

  it('ends the game on its scores with fewer than three left, and the leaver cannot win', () => {
    const match = startMatch({ players: 3 })
    const { human, ghosts } = match
    match.playDay({ votes: { [ghosts[0]]: human, [human]: ghosts[1] } })
    match.leave(human)
    expect(match.result).toMatchObject({ ending: 'tooFew', days: [{ humanId: human }] })
    expect(winners(match)).toEqual([ghosts[0]])
  })

  it('passes on the turn of a drawer who goes', () => {
    const match = startMatch().runTo('draw')
    while (match.state.phase.drawerId === match.human) match.step()
    const { drawerId } = match.state.phase
    match.leave(drawerId)
    expect(match.state.phase.name).toBe('handshake')
    expect(match.view(null).phase.nextDrawerId).not.toBe(drawerId)
  })

  it('takes away the ballots by and for a ghost who goes', () => {
    const match = startMatch().runTo('vote')
    const [leaver, other] = match.ghosts
    match.send(leaver, 'vote', { playerId: other })
    match.send(other, 'vote', { playerId: leaver })
    match.leave(leaver)
    expect(match.view(other).phase).toEqual({ name: 'vote', cast: 0, ballot: null })
  })
})
