import type { MatchResult } from '../../formats/matches'
import type { Pack } from '../../formats/packs'
import type { MatchInput, MatchRules, Seat } from '../../party/match'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom } from '../../random'
import { obey } from './commands'
import { dealDay } from './deal'
import type { Pictures } from './ink'
import { endingDue, endMatch, isLastDayScored, isPhaseDone, nextPhase, startDay, takeUpTurns } from './phases'
import { wordPool } from './pool'
import { matchResult } from './scoring'
import type { HolyMolySettings } from './settings'
import { mentions } from './spelling'
import {
  hasComputers,
  remaining,
  type Command,
  type Emit,
  type HolyMolyEvent,
  type HolyMolyState,
  type Player,
} from './state'
import { viewFor, type HolyMolyView } from './view'

export interface Setup {
  seats: readonly Seat[]
  settings: HolyMolySettings
  packs: readonly Pack[]
  seed: string
  usedWordIds: Set<string>
}

export function startHolyMoly(
  { seats, settings: chosen, packs, seed, usedWordIds }: Setup,
  now: number,
): HolyMolyState {
  const players = seats.map((seat): Player => ({ ...seat, presence: 'here' }))
  // The guides would tell the category anyway.
  const settings: HolyMolySettings = hasComputers(seats) ? { ...chosen, hint: 'easy' } : chosen
  const pool = wordPool(settings, packs, hasComputers(seats))
  const table = { settings, pool, random: seededRandom(seed), usedWordIds, players }
  const endsAt = now + settings.seconds.role * 1000
  return { ...table, day: dealDay(table, 1), finished: [], phase: { name: 'role' }, turn: 1, endsAt }
}

/** What has been decided stands: a closed vote is scored as it was cast, and the last day's result is the match's. */
function depart(state: HolyMolyState, player: Player, now: number, emit: Emit): void {
  const { day, phase } = state
  player.presence = 'left'
  if (isLastDayScored(state)) player.hasFinished = true
  if (phase.name === 'guess' || isLastDayScored(state)) {
    if (remaining(state.players).length === 0) while (state.phase.name !== 'over') nextPhase(state, now, emit)
    return
  }
  for (const [by, choice] of day.ballots) if (by === player.id || choice === player.id) day.ballots.delete(by)
  const ending = endingDue(state)
  if (ending) endMatch(state, ending, now)
  else if (player.id === day.humanId && phase.name !== 'result') startDay(state, 'humanLeft', now, emit)
}

function readmit({ day }: HolyMolyState, player: Player): void {
  player.presence = 'here'
  delete player.hasFinished
  if (!day.order.includes(player.id)) day.order.push(player.id)
}

function update(state: HolyMolyState, input: MatchInput<Command>, now: number, emit: Emit): Refusal | null {
  if (state.phase.name === 'over') return 'noGame'
  if (input.type === 'stop') endMatch(state, endingDue(state) ?? 'stopped', now)
  else if (input.type === 'deadline') nextPhase(state, now, emit)
  else if (input.type === 'regroup') takeUpTurns(state, now)
  else {
    const player = state.players.find(({ id }) => id === input.by)
    if (!player) return 'notSeated'
    if (input.type === 'mute') player.isMuted = input.isMuted
    else if (input.type === 'readmission') readmit(state, player)
    else if (player.presence === 'left') return 'notSeated'
    else if (input.type === 'arrival') player.presence = 'here'
    else if (input.type === 'departure') depart(state, player, now, emit)
    else {
      const refusal = obey(state, player.id, input.command, now, emit)
      if (refusal) return refusal
    }
  }
  if (isPhaseDone(state)) nextPhase(state, now, emit)
  return null
}

/** The match as it ended, or as it would if it were stopped now. */
export function resultSoFar(state: HolyMolyState): MatchResult {
  return matchResult(state, state.phase.name === 'over' ? state.phase.ending : (endingDue(state) ?? 'stopped'))
}

export const holyMoly: MatchRules<HolyMolyState, Command, HolyMolyView, HolyMolyEvent> = {
  update,
  deadline: (state) => (state.phase.name === 'over' ? null : state.endsAt),
  viewFor,
}

export function picturesOf({ finished, day, phase, turn }: HolyMolyState): Pictures {
  const earlier = finished.slice(0, day.number - 1).map(({ strokes }) => strokes)
  return { days: [...earlier, day.strokes], turn, nextSeq: phase.name === 'draw' ? phase.nextSeq : 0 }
}

/** Whether a chat line would give the word away. It is asked of both roles alike, so the answer tells nobody anything. */
export function spoilsWord({ phase, day }: HolyMolyState, text: string): boolean {
  return phase.name !== 'result' && phase.name !== 'over' && mentions(text, day.word)
}
