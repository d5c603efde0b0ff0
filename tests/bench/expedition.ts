import { DECK_SIZE } from '../../shared/games/tower-defense/choices'
import { MAP_IDS, TOWER_TYPES } from '../../shared/games/tower-defense/tuning'
import { pick, seededRandom, shuffled } from '../../shared/random'
import { playDefense } from '../support/defender'
import { explorer } from '../support/expedition'
import { startRun } from '../support/solo'
import { rounded } from './measure'

const SEEDS = 30
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length

/** Twenty shuffles of the ten types, each cut in two, so that every type is in just half of the decks. */
function dealDecks() {
  const [luck, decks] = [seededRandom('decks'), new Map()]
  while (decks.size < 40) {
    const types = shuffled(luck, TOWER_TYPES)
    for (const deck of [types.slice(0, DECK_SIZE), types.slice(DECK_SIZE)]) decks.set(deck.sort().join(' '), deck)
  }
  return [...decks.values()]
}

/** Whether each seed was won. The seeds take the maps in turn. */
function winsOf(deck, isCareless) {
  return Array.from({ length: SEEDS }, (_, index) => {
    const seed = `${deck.join()} ${index}`
    const luck = seededRandom(seed)
    const bot = explorer({ deck, ...(isCareless && { choosePerk: ({ offer }) => pick(luck, offer) }) })
    const playback = startRun('tower-defense', `${MAP_IDS[index % MAP_IDS.length]}-normal-expedition`, seed)
    return Number(playDefense(playback, bot).summary.won)
  })
}

function measure() {
  const decks = dealDecks()
  const wins = decks.map((deck) => winsOf(deck, false))
  const rates = wins.map(mean)
  const towers = TOWER_TYPES.map((type) => mean(rates.filter((_, index) => decks[index].includes(type))))
  const onMap = (map) => mean(wins.flatMap((seeds) => seeds.filter((_, index) => index % MAP_IDS.length === map)))
  return {
    decks: decks.length,
    meanWin: rounded(mean(rates)),
    bestDeckWin: rounded(Math.max(...rates)),
    worstDeckWin: rounded(Math.min(...rates)),
    towerSpread: rounded(Math.max(...towers) - Math.min(...towers)),
    perkGain: rounded(mean(rates) - mean(decks.flatMap((deck) => winsOf(deck, true)))),
    maps: Object.fromEntries(MAP_IDS.map((map, index) => [map, rounded(onMap(index))])),
    towers: Object.fromEntries(TOWER_TYPES.map((type, index) => [type, rounded(towers[index])])),
  }
}

export const expedition = {
  measure,
  atLeast: { decks: 40, meanWin: 0.35, perkGain: 0.1 },
  atMost: { meanWin: 0.6, bestDeckWin: 0.85, towerSpread: 0.2 },
}
