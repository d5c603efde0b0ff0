import * as z from 'zod'
import { SIZE } from './grid'
import type { Power, Thing } from './state'
import data from './stages.json' with { type: 'json' }

export const STAGES_A_WORLD = 10

/** What each sign of a stage's board stands for. A dot is a friend. */
export const SIGNS: Record<string, { thing?: Thing; ice?: number; power?: Power }> = {
  '.': {},
  '#': { thing: 'hole' },
  i: { ice: 1 },
  I: { ice: 2 },
  c: { thing: 'crate' },
  C: { thing: 'strongCrate' },
  k: { thing: 'ink' },
  L: { thing: 'lunchbox' },
  b: { power: 'burst' },
  x: { power: 'cross' },
  r: { power: 'rainbow' },
  o: { power: 'bomb' },
}

/** Its goal is to `collect` those friends, and to be rid of all the ice, crates, ink and lunchboxes on its board. */
export const stageSchema = z
  .strictObject({
    board: z.array(z.string().regex(new RegExp(`^[${Object.keys(SIGNS).join('')}]{${SIZE}}$`))).length(SIZE),
    kinds: z.int().min(5).max(7),
    /** A kind, and how many. */
    collect: z.array(z.tuple([z.int().nonnegative(), z.int().positive()])).optional(),
    moves: z.int().min(5).max(50),
    /** The scores for a second and a third star. */
    stars: z.tuple([z.int().positive(), z.int().positive()]),
  })
  .refine(({ kinds, collect = [] }) => collect.every(([kind]) => kind < kinds), 'It asks for a friend who never comes')
  .refine(({ board, collect }) => collect?.length ?? /[iIcCkL]/.test(board.join()), 'It has no goal')
  .refine(({ stars: [two, three] }) => two < three, 'The third star must be the harder')

export type Stage = z.infer<typeof stageSchema>

/** A test checks them against the schema. A released stage never changes, or its runs would replay differently. */
export const STAGES = Object.fromEntries(
  (data as Stage[]).map((stage, index) => [
    `journey-${index + 1}`,
    { id: 'journey', number: index + 1, stage } as const,
  ]),
)
