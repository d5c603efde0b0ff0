/**
 * How many seats along from its first player a chain is at each step. No offset repeats, so nobody gets a chain twice,
 * and no stride repeats, so each page comes from a new neighbour. A full round of an odd number cannot do without one
 * repeat, which is then not at once. Three players have only one way round.
 */
export function offsetsFor(players: number, steps: number): number[] {
  function extend(offsets: number[], strides: number[], repeatsLeft: number): number[] | undefined {
    if (offsets.length === steps) return offsets
    for (let stride = 1; stride < players; stride++) {
      const next = ((offsets.at(-1) ?? 0) + stride) % players
      const repeats = Number(strides.includes(stride))
      if (offsets.includes(next) || stride === strides.at(-1) || repeats > repeatsLeft) continue
      const found = extend([...offsets, next], [...strides, stride], repeatsLeft - repeats)
      if (found) return found
    }
    return undefined
  }
  const repeats = Number(players % 2 === 1 && steps === players)
  return extend([0], [], repeats) ?? Array.from({ length: steps }, (_, step) => step)
}
