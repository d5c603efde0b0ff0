import { describe, expect, it } from 'vitest'
import { dealDay } from '../../../../shared/games/holymoly/deal'
import { WORDS } from '../../../../shared/words/built-in'
import { seeds, startMatch } from '../../../support/match'

function twoDays(options) {
  return seeds(1500).map((seed) => {
    const { state } = startMatch({ seed, ...options })
    return [state.day, dealDay(state, 2, state.day)]
  })
}

const share = (items, test) => items.filter(test).length / items.length

describe('Shuffle', () => {
  const games = twoDays({ players: 3 })

  it('makes a repeat of the human unlikely, never impossible', () => {
    const repeats = share(games, ([first, second]) => first.humanId === second.humanId)
    expect(repeats).toBeGreaterThan(0.05)
    expect(repeats).toBeLessThan(0.13)
  })

  it('seldom has the human draw first', () => {
    const first = share(games.flat(), (day) => day.order[0] === day.humanId)
    expect(first).toBeGreaterThan(0.03)
    expect(first).toBeLessThan(0.1)
  })

  it('gives every seat the same chance', () => {
    for (const id of 'ABC') expect(share(games, ([day]) => day.humanId === id)).toBeCloseTo(1 / 3, 1)
  })

  it('never repeats an order on the next day', () => {
    expect(share(games, ([first, second]) => first.order.join() === second.order.join())).toBe(0)
  })

  it.each([
    [3, 6],
    [4, 8],
    [5, 5],
    [12, 12],
  ])('gives %i players %i turns', (players, turns) => {
    expect(startMatch({ players }).state.day.turnsLeft).toHaveLength(turns)
  })

  it('passes over an away player when it draws the human', () => {
    const humans = seeds(100).map((seed) => {
      const { state } = startMatch({ seed })
      state.players[0].presence = 'away'
      return dealDay(state, 2, state.day).humanId
    })
    expect(new Set(humans)).toEqual(new Set('BCD'))
  })
})

it('keeps one human through Classic, with one lap a day', () => {
  const games = twoDays({ preset: 'classic' })
  expect(share(games, ([first, second]) => first.humanId === second.humanId && second.turnsLeft.length === 4)).toBe(1)
})

it('repeats no word at a party until the chosen ones run out, and leaves the others used', () => {
  const usedWordIds = new Set()
  const deal = (seed, category) => startMatch({ seed, usedWordIds, categories: [category] }).state.day.word.id
  const food = deal('other room', 'food')
  const animals = WORDS.filter((word) => word.category === 'animals').map((word) => word.id)

  expect(
    seeds(animals.length)
      .map((seed) => deal(seed, 'animals'))
      .sort(),
  ).toEqual(animals.sort())
  const again = deal('one more', 'animals')
  expect(usedWordIds).toEqual(new Set([food, again]))
})
