import { holyMolyRules } from '../../shared/games/holymoly/rules'
import { startMatch } from './match'

/** The result of a one-day game with one stroke, played by the real rules. */
export function finishedMatch(id) {
  const match = startMatch({ days: 1, seed: id }).runTo('draw')
  match.send(match.state.phase.drawerId, 'draw', { seq: 0, op: 'start', points: [1, 2, 3, 4] })
  match.runTo('over')
  return { id, game: 'holymoly', ...holyMolyRules.result(match.state) }
}
