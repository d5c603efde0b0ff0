import { byReach, defend } from '../../shared/games/tower-defense/bot'
import { TOWER_PERKS } from '../../shared/games/tower-defense/perks'
import { TOWER_TYPES } from '../../shared/games/tower-defense/tuning'

/** About what each adds to the towers' strength, in percent. */
const WORTH = {
  sharp: 18,
  rapid: 22,
  spyglass: 14,
  training: 13,
  glass: 25,
  giantSlayer: 24,
  flak: 3,
  hammer: 8,
  ambush: 19,
  finisher: 9,
  mud: 8,
  elite: 21,
  militia: 10,
  hearts: 7,
  windfall: 12,
  heirloom: 2,
  receipt: 0,
  frost: 5,
  storm: 5,
  blast: 5,
}
/** The same when taken at the start. They are worth less as the stages run out. */
const EARLY_WORTH = { bargain: 22, clover: 22, scholar: 8, bounty: 14, interest: 4, leap: 20, mint: 14, compost: 10 }

function worthOf({ stage, plan, dealt }, perk) {
  if (perk in EARLY_WORTH) return EARLY_WORTH[perk] * (1 - stage / plan.length)
  const type = TOWER_TYPES.find((each) => TOWER_PERKS[each] === perk)
  return WORTH[perk] ?? (50 * dealt[type]) / Object.values(dealt).reduce((sum, each) => sum + each)
}

export const bestPerk = (state) => state.offer.reduce((a, b) => (worthOf(state, b) > worthOf(state, a) ? b : a))

const bothWays = new WeakMap()

/** Cells by how much they reach of the walkers' way and the fliers'. */
function bySky({ route, flight }) {
  if (!bothWays.has(route)) bothWays.set(route, [...route, ...flight, ...flight])
  return byReach(bothWays.get(route))
}

/** The classic game's bot, which also makes an Expedition's choices, and in a Maze builds with the fliers in mind. */
export function explorer({ deck, choosePerk = bestPerk } = {}) {
  return (state) => {
    if (state.phase === 'packing') return { type: 'deck', towers: deck ?? [...state.deck] }
    if (state.phase === 'choosing') return { type: 'perk', perk: choosePerk(state) }
    return defend(state, state.plan && state.map === 'maze' ? { sites: bySky(state) } : {})
  }
}
