import { expect, it } from 'vitest'
import { CANVAS_SIZE } from '../../../../shared/drawing/marks'
import { WOBBLE } from '../../../../shared/drawing/pacing'
import { cut, isDrawn, misfit, PERFECT_WITHIN } from '../../../../shared/games/holymoly/computer-fit'
import { Mind } from '../../../../shared/games/holymoly/computer-mind'
import { seededRandom } from '../../../../shared/random'
import { outlineOf, PICTURED_WORDS } from '../../../../shared/words/outlines'
import { playComputers } from '../../../support/computers'
import { seeds } from '../../../support/match'

const wordOf = (id) => PICTURED_WORDS.find((word) => word.id === id)
const strokesBy = (by, lines) => lines.map((points) => ({ by, turn: 0, points }))

it('has a picture on the canvas for every pictured word, which cuts into a part for each turn', () => {
  for (const word of PICTURED_WORDS) {
    const outline = outlineOf(word)
    const isOnCanvas = outline.flat().every((value) => Number.isInteger(value) && value >= 0 && value <= CANVAS_SIZE)
    expect([word.id, isOnCanvas, cut(outline, 36).length >= 36]).toEqual([word.id, true, true])
    expect(misfit(outline, cut(outline, 8))).toBe(0)
  }
})

it('votes for the ink that fits least, and by luck among the perfect', () => {
  const cat = wordOf('cat')
  const [first, second, third] = cut(outlineOf(cat), 8)
  const nudged = (line, by) => line.map((value) => value + by)
  const suspects = (last) => {
    const strokes = [...strokesBy('A', [first]), ...strokesBy('B', [nudged(second, 15)]), ...strokesBy('C', last)]
    const minds = seeds(30).map((seed) => new Mind(seededRandom(seed), 'me', { card: { role: 'ghost', word: cat } }))
    return [...new Set(minds.map((mind) => mind.suspect(strokes, ['A', 'B', 'C'])))].sort()
  }
  expect(suspects([third])).toEqual(['A', 'B', 'C'])
  expect(suspects([[10, 990, 200, 990]])).toEqual(['C'])
  expect(suspects([])).toEqual(['C'])
})

it('as the human, knows a finished picture on about 60% of days', () => {
  const cat = wordOf('cat')
  const view = { card: { role: 'human' }, category: cat.categoryName }
  const guesses = seeds(200).map((seed) =>
    new Mind(seededRandom(seed), 'me', view).bestMatch(strokesBy('A', outlineOf(cat))),
  )
  expect(guesses.filter((word) => word === cat).length / 200).toBeCloseTo(0.6, 0.8)
})

it.each([
  ['Shuffle', 3, {}],
  ['Shuffle', 12, {}],
  ['Classic', 5, { preset: 'classic' }],
  ['Kids', 4, { kids: true }],
  ['the shortest turns', 4, { hint: 'hard', seconds: { role: 2, draw: 2, talk: 2, vote: 2, guess: 2, result: 2 } }],
])(
  'plays %s with %i seats through pauses: all draw, vote and answer, and ghosts keep to the picture',
  (_, seats, holymoly) => {
    const { result, pictures, party } = playComputers('game', { seats, holymoly, pauseEvery: 97, personWobble: WOBBLE })
    expect([result.ending, party.deadline]).toEqual(['played', Infinity])
    result.days.forEach(({ word, humanId, ballots, guess, titles }, day) => {
      const ghostInk = pictures[day].filter(({ by }) => by !== humanId).map(({ points }) => points)
      const parts = cut(outlineOf(wordOf(word.id)), 8)
      expect([new Set(pictures[day].map(({ by }) => by)).size, ballots.length, titles.length]).toEqual([
        seats,
        seats,
        seats - 1,
      ])
      expect(guess).not.toBe('')
      expect(misfit(ghostInk, parts)).toBeLessThan(PERFECT_WITHIN)
      expect(parts.filter((part) => isDrawn(part, ghostInk)).length / parts.length).toBeGreaterThan(0.5)
    })
  },
)

it.each(['ghost', 'human'])('gives someone who is alone among computers the role of %s every day', (role) => {
  const { result, personId } = playComputers(role, { personWobble: WOBBLE, holymoly: { role, days: 5 } })
  expect(result.days.map(({ humanId }) => humanId === personId)).toEqual(Array(5).fill(role === 'human'))
})
