import { remaining } from '../../party/players'
import { below, pick, shuffled, type Random } from '../../random'
import { dealWord } from '../../words/pool'
import { dealChoices } from './choices'
import { lapsFor } from './spec'
import { present, type Day, type HolyMolyState } from './state'

/** Neither shortcut may be certain, or the room could rule a player out. */
const ODDS_AGAINST_REPEAT = 5
const ODDS_AGAINST_GOING_FIRST = 5

type Dealer = Pick<HolyMolyState, 'settings' | 'random' | 'pool' | 'usedWordIds' | 'players'>

function dealHuman({ settings, random, players }: Dealer, lastId: string | undefined): string {
  if (settings.preset === 'classic' && lastId !== undefined) return lastId
  const here = present(players)
  const able = here.length > 1 ? here : remaining(players)
  const isAlone = players.filter(({ computer }) => !computer).length === 1
  const wished = able.filter(({ computer }) => isAlone && settings.role === (computer ? 'ghost' : 'human'))
  const ids = (wished.length > 0 ? wished : able).map((player) => player.id)
  const tickets = ids.flatMap((id) => Array<string>(id === lastId ? 1 : ODDS_AGAINST_REPEAT).fill(id))
  return pick(random, tickets)
}

/** Whoever opens an empty canvas with no word has nothing to copy. */
function spareFirstTurn(random: Random, order: string[], humanId: string): void {
  if (order[0] !== humanId || below(random, ODDS_AGAINST_GOING_FIRST) === 0) return
  order.shift()
  order.splice(1 + below(random, order.length), 0, humanId)
}

function dealOrder({ settings, random, players }: Dealer, humanId: string, last: readonly string[]): string[] {
  const ids = remaining(players).map((player) => player.id)
  for (;;) {
    const order = shuffled(random, ids)
    if (settings.preset === 'shuffle') spareFirstTurn(random, order, humanId)
    if (order.join() !== last.join()) return order
  }
}

/** A new word, a clean canvas and a new order. */
export function dealDay(dealer: Dealer, number: number, last?: Day, dealtAgain: Day['dealtAgain'] = null): Day {
  const humanId = dealHuman(dealer, last?.humanId)
  const order = dealOrder(dealer, humanId, last?.order ?? [])
  const word = dealWord(dealer.pool, dealer.usedWordIds, dealer.random, last?.word)
  return {
    number,
    word,
    choices: dealer.settings.kids ? dealChoices(dealer.random, dealer.pool, word) : null,
    humanId,
    order,
    turnsLeft: Array.from({ length: lapsFor(dealer.settings, order.length) }, () => order).flat(),
    dealtAgain,
    fellSilent: false,
    strokes: [],
    ballots: new Map(),
    scorerIds: [],
    answers: new Map(),
  }
}
