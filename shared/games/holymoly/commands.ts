import { HANDSHAKE_WAIT_MS } from '../../protocol/limits'
import type { Refusal } from '../../protocol/refusal'
import { choicesFor } from './choices'
import { applyInk, MAX_TURN_POINTS, spentAfter, type InkBatch } from './ink'
import { nextPhase } from './phases'
import { PRESETS } from './settings'
import { remaining, type Command, type Emit, type HolyMolyState } from './state'

function handshake(state: HolyMolyState, by: string, turn: number, now: number, emit: Emit): Refusal | null {
  const { phase } = state
  // A slow client still needs its answer, or it would reconnect.
  if (turn < state.turn) emit({ type: 'lateHandshake', by })
  else if (turn > state.turn || phase.name !== 'handshake') return 'outOfTurn'
  else {
    if (phase.heard.size === 0) state.endsAt = now + HANDSHAKE_WAIT_MS
    phase.heard.add(by)
  }
  return null
}

function draw({ phase, day, settings }: HolyMolyState, by: string, batch: InkBatch, emit: Emit): Refusal | null {
  if (phase.name !== 'draw' || phase.drawerId !== by) return 'outOfTurn'
  if (batch.seq < phase.nextSeq) return null
  if (batch.seq > phase.nextSeq) return 'inkGap'
  const { canUndo, inkBudget } = PRESETS[settings.preset]
  if (batch.op === 'undo' && !canUndo) return 'notInPreset'
  if (batch.op !== 'start' && day.strokes.at(-1)?.turn !== batch.turn) return 'noStroke'
  const spent = spentAfter(phase.spent, day.strokes, batch)
  if (spent.points > MAX_TURN_POINTS || spent.ink > (inkBudget ?? Infinity)) return 'outOfInk'
  applyInk(day.strokes, by, batch)
  phase.spent = spent
  phase.nextSeq += 1
  emit({ type: 'ink', by, batch })
  return null
}

function vote({ phase, day, players }: HolyMolyState, by: string, playerId: string | null): Refusal | null {
  if (phase.name !== 'vote') return 'outOfTurn'
  if (playerId === by) return 'ownVote'
  if (playerId !== null && !remaining(players).some(({ id }) => id === playerId)) return 'noSuchPlayer'
  day.ballots.set(by, playerId)
  return null
}

/** Neither role is ever refused differently from the other. */
export function obey(state: HolyMolyState, by: string, command: Command, now: number, emit: Emit): Refusal | null {
  const { phase, day } = state
  const { canHurry } = PRESETS[state.settings.preset]
  if (command.event === 'send next turn') return handshake(state, by, command.data.turn, now, emit)
  if (command.data.turn !== state.turn) return 'outOfTurn'
  switch (command.event) {
    case 'draw':
      return draw(state, by, command.data, emit)
    case 'end turn':
      if (phase.name !== 'draw' || phase.drawerId !== by) return 'outOfTurn'
      if (!canHurry) return 'notInPreset'
      nextPhase(state, now, emit)
      return null
    case 'end talk':
      if (phase.name !== 'talk') return 'outOfTurn'
      if (!canHurry) return 'notInPreset'
      phase.ready.add(by)
      return null
    case 'vote':
      return vote(state, by, command.data.playerId)
    case 'answer':
      if (phase.name !== 'guess' || day.answers.get(by)?.sent) return 'outOfTurn'
      if (choicesFor(day, by)?.every(({ ko, en }) => ![ko, en, ''].includes(command.data.text))) return 'notInPreset'
      day.answers.set(by, { text: command.data.text, sent: command.data.send })
      return null
  }
}
