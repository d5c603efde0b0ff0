import { describe, expect, it } from 'vitest'
import { countVotes, topGroup } from '../../../../shared/games/holymoly/votes'

/** "A3 B1" is three votes for A and one for B. */
function accused(preset, tally) {
  const choices = (tally.match(/\w\d/g) ?? []).flatMap(([id, votes]) => Array(Number(votes)).fill(id))
  return topGroup(preset, countVotes([null, ...choices.reverse()])).join('')
}

describe('the top group', () => {
  it.each([
    ['A3 B2 C1', 'AB'],
    ['A2 B2 C1', 'AB'],
    ['A3 B1 C1', 'ABC'],
    ['A3 B1 C1 D1', 'A'],
    ['A2 B2 C2', 'ABC'],
    ['A1 B1 C1 D1', ''],
    ['A4', 'A'],
    ['', ''],
  ])('in Classic, of %j, is %j', (tally, group) => {
    expect(accused('classic', tally)).toBe(group)
  })

  it.each([
    ['A3 B2 C1', 'A'],
    ['A2 B2 C1', ''],
    ['B1', 'B'],
    ['', ''],
  ])('in Shuffle, of %j, is %j', (tally, group) => {
    expect(accused('shuffle', tally)).toBe(group)
  })
})

it('lists tied counts the same way whoever voted first', () => {
  expect(countVotes(['B', 'A'])).toEqual(countVotes(['A', 'B']))
})
