import { expect, it } from 'vitest'
import { offsetsFor } from '../../../../shared/games/relay/passing'

it('gives nobody a chain twice, and everyone a new neighbour at each step, in every room', () => {
  for (let players = 3; players <= 30; players++) {
    for (let steps = 3; steps <= Math.min(players, 12); steps++) {
      const offsets = offsetsFor(players, steps)
      const strides = offsets.slice(1).map((offset, step) => (offset - offsets[step] + players) % players)
      const repeats = Number(players % 2 === 1 && steps === players)
      expect([new Set(offsets).size, new Set(strides).size]).toEqual([steps, steps - 1 - repeats])
      expect(players === 3 || strides.every((stride, step) => stride !== strides[step - 1])).toBe(true)
    }
  }
})
