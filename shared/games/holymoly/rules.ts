import type { Pack } from '../../formats/packs'
import type { MatchInput, MatchRules, Seat } from '../../party/match'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom } from '../../random'
import { obey } from './commands'
import { dealDay } from './deal'
import type { Pictures } from './ink'
import { endMatch, isPhaseDone, nextPhase, startDay } from './phases'
import { wordPool } from './pool'
import { FEWEST_TO_GO_ON, type HolyMolySettings } from './settings'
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
  // The human's guides would tell the category anyway.
  const settings: HolyMolySettings = hasComputers(seats) ? { ...chosen, hint: 'easy' } : chosen
  const pool = wordPool(settings, packs, hasComputers(seats))
  const table = { settings, pool, random: seededRandom(seed), usedWordIds, players }
  const endsAt = now + settings.seconds.role * 1000
  return { ...table, day: dealDay(table, 1), finished: [], phase: { name: 'role' }, turn: 1, endsAt }
}

function depart(state: HolyMolyState, player: Player, now: number, emit: Emit): void {
  const { day } = state
  player.presence = 'left'
  for (const [by, choice] of day.ballots) if (by === player.id || choice === player.id) day.ballots.delete(by)

  const wasHuman = player.id === day.humanId
  if (wasHuman && state.settings.preset === 'classic') endMatch(state, 'humanLeft', now)
  else if (remaining(state.players).length < FEWEST_TO_GO_ON) endMatch(state, 'tooFew', now)
  else if (wasHuman && state.phase.name !== 'result') startDay(state, day.number, now, emit)
}

function update(state: HolyMolyState, input: MatchInput<Command>, now: number, emit: Emit): Refusal | null {
  if (state.phase.name === 'over') return 'noGame'
  if (input.type === 'stop') endMatch(state, 'stopped', now)
  else if (input.type === 'deadline') nextPhase(state, now, emit)
  else {
    const player = state.players.find(({ id, presence }) => id === input.by && presence !== 'left')
    if (!player) return 'notSeated'
    if (input.type === 'arrival') player.presence = 'here'
    else if (input.type === 'departure') depart(state, player, now, emit)
    else {
      const refusal = obey(state, player.id, input.command, now, emit)
      if (refusal) return refusal
    }
  }
  if (isPhaseDone(state)) nextPhase(state, now, emit)
  return null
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
