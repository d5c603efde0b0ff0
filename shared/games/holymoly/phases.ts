import type { Ending } from '../../formats/matches'
import { HANDSHAKE_SILENCE_MS } from '../../protocol/limits'
import { dealDay } from './deal'
import { scoreDay } from './scoring'
import { present, type Emit, type HolyMolyState, type Phase } from './state'

export function durationMs(state: HolyMolyState): number {
  const { name } = state.phase
  if (name === 'over') return 0
  return name === 'handshake' ? HANDSHAKE_SILENCE_MS : state.settings.seconds[name] * 1000
}

function enter(state: HolyMolyState, phase: Phase, now: number): void {
  state.phase = phase
  state.turn += 1
  state.endsAt = now + durationMs(state)
}

export function startDay(state: HolyMolyState, number: number, now: number, emit: Emit): void {
  state.day = dealDay(state, number, state.day)
  enter(state, { name: 'role' }, now)
  emit({ type: 'newPicture' })
}

export function endMatch(state: HolyMolyState, ending: Ending, now: number): void {
  enter(state, { name: 'over', ending }, now)
}

/** Who draws next, passing over anyone away or gone. */
export function nextDrawerId(state: HolyMolyState): string | null {
  const here = present(state.players)
  return state.day.turnsLeft.find((id) => here.some((player) => player.id === id)) ?? null
}

function finishHandshake(state: HolyMolyState, heard: ReadonlySet<string>, now: number, emit: Emit): void {
  const missed = present(state.players).filter((player) => !heard.has(player.id))
  for (const player of missed) player.presence = 'away'
  emit({ type: 'handshakeDone', missedIds: missed.map((player) => player.id) })

  const drawerId = nextDrawerId(state)
  const { turnsLeft } = state.day
  turnsLeft.splice(0, drawerId === null ? turnsLeft.length : turnsLeft.indexOf(drawerId) + 1)
  if (drawerId === null) enter(state, { name: 'talk', ready: new Set() }, now)
  else enter(state, { name: 'draw', drawerId, nextSeq: 0, spent: { ink: 0, points: 0 } }, now)
}

/** Ends the current phase, whether its time is up or nobody needs the rest. */
export function nextPhase(state: HolyMolyState, now: number, emit: Emit): void {
  const { phase, day } = state
  switch (phase.name) {
    case 'role':
    case 'draw':
      return enter(state, { name: 'handshake', heard: new Set() }, now)
    case 'handshake':
      return finishHandshake(state, phase.heard, now, emit)
    case 'talk':
      return enter(state, { name: 'vote' }, now)
    case 'vote':
      return enter(state, { name: 'guess' }, now)
    case 'guess': {
      const result = scoreDay(state)
      state.finished.push({ result, strokes: day.strokes })
      return enter(state, { name: 'result', result }, now)
    }
    case 'result':
      return day.number < state.settings.days
        ? startDay(state, day.number + 1, now, emit)
        : endMatch(state, 'played', now)
    case 'over':
      return
  }
}

/** Whether the phase has all it was waiting for. */
export function isPhaseDone(state: HolyMolyState): boolean {
  const { phase, day } = state
  const here = present(state.players)
  const everyone = (isDone: (id: string) => boolean): boolean => here.length > 0 && here.every(({ id }) => isDone(id))
  switch (phase.name) {
    case 'handshake':
      return everyone((id) => phase.heard.has(id))
    case 'draw':
      return !here.some(({ id }) => id === phase.drawerId)
    case 'talk':
      return everyone((id) => phase.ready.has(id))
    case 'guess':
      return everyone((id) => day.answers.get(id)?.sent === true)
    default:
      return false
  }
}
