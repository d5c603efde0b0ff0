import * as z from 'zod'
import { countGraphemes, tidy } from './text'

/** Room for the longest emoji, yet a bound on the work and on stacked accents. */
export const UNITS_PER_GRAPHEME = 16

/** Marks a check as a stated limit, which a client is told of as `tooLong` and not as `malformed`. */
export function tooLong(error: string): { error: string; params: { tooLong: true } } {
  return { error, params: { tooLong: true } }
}

/** One tidy line, of at most so many characters as a reader counts them. */
export function textSchema(maxLength: number): z.ZodType<string, string> {
  return z
    .string()
    .max(maxLength * UNITS_PER_GRAPHEME)
    .transform(tidy)
    .refine((line) => countGraphemes(line) <= maxLength, tooLong(`At most ${maxLength} characters`))
}

/** One plain pass, length first: ink is most of the host's work, and a huge list should cost nothing. */
export function listSchema<Item>(
  isItem: (value: unknown) => value is Item,
  maxLength: number,
  expected: string,
): z.ZodType<Item[], Item[]> {
  return z
    .custom<Item[]>(Array.isArray, `Expected a list of ${expected}`)
    .refine((items) => items.length <= maxLength, { ...tooLong(`At most ${maxLength} items`), abort: true })
    .refine((items) => items.every(isItem), `Expected a list of ${expected}`)
}
