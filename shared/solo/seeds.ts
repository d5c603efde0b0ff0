import { below, seededRandom } from '../random'

/** Two billion boards, in few enough letters for a challenge code. */
const SEED_LENGTH = 6
export const SEED_RADIX = 36

export function seedFrom(source: string): string {
  const random = seededRandom(source)
  return Array.from({ length: SEED_LENGTH }, () => below(random, SEED_RADIX).toString(SEED_RADIX)).join('')
}
