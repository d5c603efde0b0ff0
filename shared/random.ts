import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A generator's position, as plain data. */
export interface Random {
  position: readonly number[]
}

/** Spreads a seed over all 128 bits of the position: pure-rand's own seeding takes 32, few enough to search. */
export function seededRandom(seed: string): Random {
  const position = [1, 2, 3, 4].map((lane) => {
    let hash = Math.imul(lane, 0x9e3779b9)
    for (let index = 0; index < seed.length; index++) {
      hash = Math.imul(hash ^ seed.charCodeAt(index), 0x85ebca6b)
      hash ^= hash >>> 15
    }
    return Math.imul(hash, 0xc2b2ae35) ^ (hash >>> 13)
  })
  return { position }
}

/** An integer from 0 up to, but not including, `count`. */
export function below(random: Random, count: number): number {
  const generator = xoroshiro128plusFromState(random.position)
  const value = uniformInt(generator, 0, count - 1)
  random.position = generator.getState()
  return value
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[below(random, items.length)]
  if (item === undefined) throw new RangeError('Nothing to pick from')
  return item
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = []
  for (const item of items) result.splice(below(random, result.length + 1), 0, item)
  return result
}
