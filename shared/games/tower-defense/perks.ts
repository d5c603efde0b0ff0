import type { TowerType } from './tuning'

/** Offers are dealt by position in this list, so a new perk needs a new rules version. */
export const PERKS = [
  'sharp',
  'rapid',
  'spyglass',
  'bargain',
  'scholar',
  'bounty',
  'windfall',
  'interest',
  'clover',
  'training',
  'leap',
  'heirloom',
  'receipt',
  'hearts',
  'glass',
  'giantSlayer',
  'flak',
  'hammer',
  'ambush',
  'finisher',
  'mud',
  'elite',
  'militia',
  'blast',
  'frost',
  'harpoon',
  'storm',
  'venom',
  'anthem',
  'mint',
  'joker',
  'solitude',
  'compost',
] as const

export type Perk = (typeof PERKS)[number]

/** Each type's own perk, which is offered only with that type in the deck. */
export const TOWER_PERKS: Record<TowerType, Perk> = {
  power: 'blast',
  speed: 'frost',
  range: 'harpoon',
  chain: 'storm',
  poison: 'venom',
  banner: 'anthem',
  gold: 'mint',
  wild: 'joker',
  hermit: 'solitude',
  sprout: 'compost',
}
