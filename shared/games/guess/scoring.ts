import type { Place } from '../../formats/results'
import { placesBy } from '../../party/players'
import type { Drawing, GuessState, Scored, Team } from './state'

const SLOWEST_POINTS = 150
const SPEED_POINTS = 350
/** So that of two guesses in the same instant, the first still earns more. */
const POINTS_A_PLACE = 5
/** Of each guess's points, by the word's level. */
const DRAWERS_SHARE = { 1: 0.4, 2: 0.5, 3: 0.6 }

/** A steal from the other team's drawer earns half, and so does a second tap. */
export function pointsFor({ settings, teamOf }: GuessState, drawing: Drawing, by: string, now: number): number {
  const timeLeft = Math.max(0, 1 - (now - drawing.startedAt) / (settings.seconds.draw * 1000))
  const full = SLOWEST_POINTS + SPEED_POINTS * timeLeft - POINTS_A_PLACE * drawing.solved.length
  const halvings = [teamOf[by] !== teamOf[drawing.drawerId], by in drawing.misses].filter(Boolean)
  return Math.round(halvings.reduce((points) => points / 2, full))
}

/** A team gains the mean of its guessers' points, so that its size does not matter. */
export function scoreOf({ teamOf }: GuessState, drawing: Drawing): Scored {
  const { drawerId, word, marks, solved, guesserIds, isHidden } = drawing
  const earnedBy = (team?: Team): number =>
    solved.reduce((sum, { id, points }) => (teamOf[id] === team ? sum + points : sum), 0)
  const meanOf = (team: Team): number =>
    Math.round(earnedBy(team) / Math.max(1, guesserIds.filter((id) => teamOf[id] === team).length))
  const gains = Object.fromEntries(solved.map(({ id, points }) => [id, points]))
  gains[drawerId] = Math.round(earnedBy(teamOf[drawerId]) * DRAWERS_SHARE[word.level])
  const solvedIds = solved.map(({ id }) => id)
  return {
    drawerId,
    word,
    marks,
    guesserIds,
    isHidden,
    solvedIds,
    first: solved[0],
    gains,
    teamGains: [meanOf(0), meanOf(1)],
  }
}

/** The running drawing's points count as they are earned. */
function scoredSoFar(state: GuessState): Scored[] {
  return state.phase.name === 'draw' ? [...state.finished, scoreOf(state, state.phase.drawing)] : state.finished
}

export function totalsOf(state: GuessState): { pointsOf: (id: string) => number; teams: [number, number] | null } {
  const scored = scoredSoFar(state)
  const sum = (read: (each: Scored) => number): number => scored.reduce((total, each) => total + read(each), 0)
  const teamTotal = (team: Team): number => sum(({ teamGains }) => teamGains[team])
  return {
    pointsOf: (id) => sum(({ gains }) => gains[id] ?? 0),
    teams: state.settings.teams ? [teamTotal(0), teamTotal(1)] : null,
  }
}

/** With teams, each player has their team's points. */
export function placesOf(state: GuessState): Place[] {
  const { pointsOf, teams } = totalsOf(state)
  return placesBy(state.players, (id) => teams?.[state.teamOf[id] ?? 0] ?? pointsOf(id), state.stayedIds)
}
