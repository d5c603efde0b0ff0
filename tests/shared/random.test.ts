import { expect, it } from 'vitest'
import { below, seededRandom, shuffled } from '../../shared/random'
import { seeds } from '../support/match'

const draws = (random) => Array.from({ length: 20 }, () => below(random, 1000))

it('goes on from a copied position exactly as the original does', () => {
  const random = seededRandom('a')
  draws(random)
  const copy = JSON.parse(JSON.stringify(random))
  expect(draws(copy)).toEqual(draws(random))
})

it('shuffles evenly, even from seeds that differ in one character', () => {
  const counts = new Map()
  for (const seed of seeds(6000)) {
    const order = shuffled(seededRandom(seed), ['a', 'b', 'c']).join('')
    counts.set(order, (counts.get(order) ?? 0) + 1)
  }
  expect(counts.size).toBe(6)
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120)
})
