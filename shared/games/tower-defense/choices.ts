import { shuffled } from '../../random'
import { PERKS, TOWER_PERKS, type Perk } from './perks'
import { strainOf, type TowerDefenseRefusal, type TowerDefenseState } from './state'
import { costOf, countBonuses } from './towers'
import { TOWER_TYPES } from './tuning'

export const DECK_SIZE = 5
const OFFER_SIZE = 3

export function packDeck(state: TowerDefenseState, names: readonly string[]): TowerDefenseRefusal | null {
  // In a fixed order, so that one deck draws the same towers however it was picked.
  const deck = TOWER_TYPES.filter((type) => names.includes(type))
  if (deck.length < new Set(names).size) return 'unknownTower'
  if (deck.length !== DECK_SIZE || names.length !== DECK_SIZE) return 'notFive'
  state.deck = deck
  state.phase = 'playing'
  return null
}

export const perksTaken = ({ perks }: TowerDefenseState): Perk[] => PERKS.filter((perk) => perks[perk] > 0)

/** Whether it could still do anything in this game. */
function isOfUse(state: TowerDefenseState, perk: Perk): boolean {
  const coming = state.plan?.slice(state.stage) ?? []
  if (perk === 'flak') return coming.some(({ kind }) => kind === 'flying')
  if (perk === 'hammer') return coming.some(({ kind, trick }) => kind === 'shielded' || trick === 'shell')
  if (perk === 'clover') return costOf(state, 'luck') !== null
  return TOWER_TYPES.every((type) => TOWER_PERKS[type] !== perk || state.deck.includes(type))
}

export function dealOffer(state: TowerDefenseState): Perk[] {
  return shuffled(state.luck.perks, PERKS)
    .filter((perk) => state.perks[perk] === 0 && isOfUse(state, perk))
    .slice(0, OFFER_SIZE)
}

export function takePerk(state: TowerDefenseState, name: string): TowerDefenseRefusal | null {
  const perk = PERKS.find((each) => each === name)
  if (!perk) return 'unknownPerk'
  if (!state.offer.includes(perk)) return 'notOffered'
  const value = (state.perks[perk] = state.tuning.expedition.perks[perk])
  state.offer = []
  if (perk === 'windfall') state.gold += value * state.survived
  if (perk === 'clover') state.levels.luck += value
  if (perk === 'training') for (const type of state.deck) state.levels[type] += value
  if (perk === 'hearts') state.limit += value
  if (perk === 'glass') state.limit -= (state.limit - strainOf(state)) >> 1
  countBonuses(state)
  return null
}
