export const SIZES = [4, 3, 5, 6] as const
export const DEALS = ['even', 'twos'] as const

export type Size = (typeof SIZES)[number]
export type Deal = (typeof DEALS)[number]

export interface Mode {
  deal: Deal
  size: Size
}

/** The first is the default. */
export const MODES: Record<string, Mode> = Object.fromEntries(
  DEALS.flatMap((deal) => SIZES.map((size) => [`${deal}-${size}`, { deal, size }])),
)

export interface Tuning {
  /** The tile that wins. */
  goals: Record<Size, number>
  /** How many new tiles in ten are a 4. The others are a 2. */
  foursInTen: Record<Deal, number>
  firstTiles: number
  undoDepth: number
}

/** By rules version, from 1. A released row never changes, or its runs would replay differently. */
export const TUNINGS: readonly Tuning[] = [
  { goals: { 3: 256, 4: 2048, 5: 2048, 6: 2048 }, foursInTen: { even: 5, twos: 1 }, firstTiles: 2, undoDepth: 100 },
]
