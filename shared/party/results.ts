import type { Cup } from '../cup/state'
import { cupTable } from '../cup/table'
import type { PlayedRound } from '../formats/contests'
import { isDecided } from '../games/holymoly/outcome'
import { resultSoFar } from '../games/holymoly/rules'
import type { HolyMolyState } from '../games/holymoly/state'
import { isSettled, resultOf } from '../race/rules'
import type { RaceState } from '../race/state'
import { bestFirst } from './places'
import type { Game, Room, RoomMatch } from './state'

function holyMolyRound(state: HolyMolyState): PlayedRound {
  const result = resultSoFar(state)
  const people = isDecided(result) ? result.players.filter(({ computer }) => !computer) : []
  const cutShort = result.ending !== 'played' && { cutShort: result.ending }
  return { game: 'holymoly', mode: null, players: bestFirst(people), ...cutShort }
}

function raceRound(state: RaceState): PlayedRound {
  const { game, mode, seconds } = state.course
  return { game, mode, players: resultOf(state), ...(state.racedSeconds < seconds && { cutShort: 'stopped' }) }
}

/** A match as a Cup counts it. One that broke up with nothing scored has no players. */
export function roundOf({ kind, state }: Game): PlayedRound | null {
  if (kind === 'interval') return null
  return kind === 'race' ? raceRound(state) : holyMolyRound(state)
}

function storeHolyMoly({ venue, code }: Room, id: string, state: HolyMolyState): void {
  const result = resultSoFar(state)
  if (isDecided(result)) venue.record({ id, result, pictures: state.finished.map(({ strokes }) => strokes) }, code)
}

function storeRace({ venue, code }: Room, id: string, state: RaceState): void {
  const round = raceRound(state)
  const runs = state.racers.flatMap(({ name, left, playback: { run, summary } }) =>
    left ? [] : { name, seconds: state.racedSeconds, run, summary },
  )
  if (runs.length > 0 && round.players.length > 0)
    venue.recordContest({ id, kind: 'race', rounds: [round], players: round.players, runs }, code)
}

/** How many results a match has come to: each of HolyMoly's days and its ending, or a race's one. */
function countResults({ kind, state }: Game): number {
  if (kind === 'interval') return 0
  return kind === 'race' ? Number(isSettled(state)) : state.finished.length + Number(state.phase.name === 'over')
}

/** Stores a match as it stands whenever it has a new result, so that a crash costs nothing that was shown. */
export function storeResults(room: Room, match: RoomMatch): void {
  const count = countResults(match)
  if (count === match.storedResults) return
  match.storedResults = count
  if (match.kind === 'holymoly') storeHolyMoly(room, match.id, match.state)
  if (match.kind === 'race') storeRace(room, match.id, match.state)
}

export function storeCup({ venue, code }: Room, { id, played }: Cup): void {
  venue.recordContest({ id, kind: 'cup', rounds: [...played], players: cupTable(played), runs: [] }, code)
}
