import type { Cup } from '../cup/state'
import { cupTable } from '../cup/table'
import type { PlayedRound } from '../formats/contests'
import { isDecided } from '../games/holymoly/outcome'
import { matchResult } from '../games/holymoly/scoring'
import type { HolyMolyState } from '../games/holymoly/state'
import { resultOf } from '../race/rules'
import type { RaceState } from '../race/state'
import { sendChatHistory } from './chat'
import { endPause } from './pause'
import { bestFirst } from './places'
import { lineUp, playersOf, runningMatch } from './room'
import { playersMissing } from './settings'
import { nextRound, startInterval, startRound } from './start'
import type { Room, RoomMatch } from './state'

function recordHolyMoly({ venue }: Room, id: string, state: HolyMolyState): PlayedRound {
  const result = matchResult(state, state.phase.name === 'over' ? state.phase.ending : 'stopped')
  if (isDecided(result)) venue.record({ id, result, pictures: state.finished.map(({ strokes }) => strokes) })
  const people = isDecided(result) ? result.players.filter(({ computer }) => !computer) : []
  return { game: 'holymoly', mode: null, players: bestFirst(people) }
}

/** One that ended in its countdown was never run. */
function recordRace({ venue }: Room, id: string, state: RaceState, now: number): PlayedRound {
  const { game, mode, seconds } = state.course
  if (now < state.startsAt) return { game, mode, players: [] }
  const round = { game, mode, players: resultOf(state) }
  const runs = state.racers.flatMap(({ name, left, playback: { run, summary } }) =>
    left ? [] : { name, seconds, run, summary },
  )
  if (runs.length > 0) venue.recordContest({ id, kind: 'race', rounds: [round], players: round.players, runs })
  return round
}

function continueCup(room: Room, cup: Cup, ended: PlayedRound | null, wasStopped: boolean, now: number): void {
  if (ended) cup.played.push(ended)
  const next = wasStopped || playersMissing(room.settings, lineUp(room)) > 0 ? null : nextRound(room, cup)
  if (next) return ended ? startInterval(room, now) : startRound(room, next, now)
  cup.isOver = true
  const players = cupTable(cup.played)
  if (players.length > 0) room.venue.recordContest({ id: cup.id, kind: 'cup', rounds: cup.played, players, runs: [] })
}

/** Stores what came of a match, seats those who came late, and goes on to whatever follows. */
export function finishMatch(room: Room, match: RoomMatch, wasStopped: boolean, now: number): void {
  const { id, kind, state } = match
  endPause(room, match, now)
  const round =
    kind === 'interval' ? null : kind === 'race' ? recordRace(room, id, state, now) : recordHolyMoly(room, id, state)
  for (const member of playersOf(room).filter(({ player }) => !player.seated)) {
    member.player.seated = true
    sendChatHistory(member)
  }
  if (room.cup) continueCup(room, room.cup, round, wasStopped, now)
  if (!runningMatch(room)) for (const { player, guest } of playersOf(room)) player.ready = guest.isComputer
}
