import type { Award, Player } from './contract'
import { remaining } from './players'

const MOST_SHOWN = 4
const MOST_SHARING = 3

/** For whoever has the highest `measure`, or with `isLeast` the lowest. Nothing is won with 0, or by a crowd. */
export function awardFor(
  name: string,
  players: readonly Player[],
  measure: (id: string) => number,
  isLeast = false,
): Award[] {
  const all = remaining(players).map(({ id }) => ({ id, figure: measure(id) }))
  const counted = all.filter(({ figure }) => figure > 0 && figure < Infinity)
  const figure = (isLeast ? Math.min : Math.max)(...counted.map((each) => each.figure))
  const playerIds = counted.flatMap((each) => (each.figure === figure ? each.id : []))
  const standsOut = playerIds.length > 0 && playerIds.length <= MOST_SHARING && playerIds.length < all.length
  return standsOut ? [{ name, playerIds, figure }] : []
}

/** A few of them, spread over as many players, and then as many games, as can be. */
export function fewAwards<Each extends Award & { game: string }>(awards: readonly Each[]): Each[] {
  const chosen: Each[] = []
  const staleness = ({ game, playerIds }: Each): number =>
    2 * chosen.filter((other) => playerIds.some((id) => other.playerIds.includes(id))).length +
    chosen.filter((other) => other.game === game).length
  while (chosen.length < MOST_SHOWN) {
    const open = awards.filter(({ game, name }) => !chosen.some((other) => other.game === game && other.name === name))
    const [next] = open.sort((a, b) => staleness(a) - staleness(b))
    if (!next) break
    chosen.push(next)
  }
  return chosen
}
