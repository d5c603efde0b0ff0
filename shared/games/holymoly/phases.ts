import { newInkTurn, type Pictures } from '../../drawing/ink'
import { everyone, type Effects } from '../../party/contract'
import { remaining } from '../../party/players'
import { dealDay } from './deal'
import type { Ending } from './result'
import { scoreDay } from './scoring'
import { FEWEST_TO_GO_ON, HANDSHAKE_SILENCE_MS } from './spec'
import { hasForfeited, present, type Day, type HolyMolyState, type Phase } from './state'

export function durationMs(state: HolyMolyState): number {
  const { name } = state.phase
  if (name === 'over') return 0
  return name === 'handshake' ? HANDSHAKE_SILENCE_MS : state.settings.seconds[name] * 1000 + state.extraMs
}

export function picturesOf({ finished, day, phase, turn }: HolyMolyState): Pictures {
  const earlier = finished.slice(0, day.number - 1).map(({ strokes }) => strokes)
  return { days: [...earlier, day.strokes], turn, nextSeq: phase.name === 'draw' ? phase.nextSeq : 0 }
}

function enter(state: HolyMolyState, phase: Phase, now: number): void {
  state.phase = phase
  state.turn += 1
  state.extraMs = 0
  state.endsAt = now + durationMs(state)
}

/** The next day or, given a reason, the same one again. */
export function startDay(state: HolyMolyState, again: Day['dealtAgain'], now: number, room: Effects): void {
  state.day = dealDay(state, state.day.number + (again ? 0 : 1), state.day, again)
  enter(state, { name: 'role' }, now)
  room.send(everyone, 'pictures', picturesOf(state))
}

export function endMatch(state: HolyMolyState, ending: Ending, now: number): void {
  enter(state, { name: 'over', ending }, now)
}

export const isLastDayScored = ({ finished, settings }: HolyMolyState): boolean => finished.length === settings.days

/** Why the match cannot go on to another day, if it cannot. */
export function endingDue(state: HolyMolyState): Ending | null {
  const { settings, players, day } = state
  const hasHumanLeft = players.some((player) => player.id === day.humanId && hasForfeited(player))
  if (hasHumanLeft && settings.preset === 'classic') return 'humanLeft'
  if (isLastDayScored(state)) return 'played'
  return remaining(players).length < FEWEST_TO_GO_ON ? 'tooFew' : null
}

/** Who draws next, passing over anyone away or gone. */
export function nextDrawerId(state: HolyMolyState): string | null {
  const here = present(state.players)
  return state.day.turnsLeft.find((id) => here.some((player) => player.id === id)) ?? null
}

function finishHandshake(state: HolyMolyState, heard: ReadonlySet<string>, now: number, room: Effects): void {
  const missed = present(state.players).filter((player) => !heard.has(player.id))
  for (const { id } of missed) room.markAway(id)
  room.send(everyone, 'get next turn', 'success')

  const drawerId = nextDrawerId(state)
  const { turnsLeft } = state.day
  state.day.fellSilent = heard.size === 0 && present(state.players).length === 0
  // After a silence the turns are kept, in case the room comes back together.
  if (!state.day.fellSilent) turnsLeft.splice(0, drawerId === null ? turnsLeft.length : turnsLeft.indexOf(drawerId) + 1)
  if (drawerId === null) enter(state, { name: 'talk', ready: new Set() }, now)
  else enter(state, { name: 'draw', drawerId, ...newInkTurn() }, now)
}

/** The room is back from losing its network, so the turns that its silence passed over are played after all. */
export function takeUpTurns(state: HolyMolyState, now: number): void {
  const { phase, day } = state
  if (day.fellSilent && (phase.name === 'talk' || phase.name === 'vote'))
    enter(state, { name: 'handshake', heard: new Set() }, now)
}

/** A day with no person there to vote is not scored. It is dealt once more, and a second ends the match. */
function closeVote(state: HolyMolyState, now: number, room: Effects): void {
  const { day } = state
  const people = remaining(state.players).filter(({ computer }) => !computer)
  if (people.length > 0 && present(people).length === 0) {
    return day.dealtAgain === 'unplayed' ? endMatch(state, 'stopped', now) : startDay(state, 'unplayed', now, room)
  }
  day.scorerIds = remaining(state.players).map(({ id }) => id)
  enter(state, { name: 'guess' }, now)
}

/** Ends the current phase, whether its time is up or nobody needs the rest. */
export function nextPhase(state: HolyMolyState, now: number, room: Effects): void {
  const { phase, day } = state
  switch (phase.name) {
    case 'role':
    case 'draw':
      return enter(state, { name: 'handshake', heard: new Set() }, now)
    case 'handshake':
      return finishHandshake(state, phase.heard, now, room)
    case 'talk':
      return enter(state, { name: 'vote' }, now)
    case 'vote':
      return closeVote(state, now, room)
    case 'guess': {
      const result = scoreDay(state)
      state.finished.push({ result, word: day.word, strokes: day.strokes })
      room.settle()
      return enter(state, { name: 'result', result }, now)
    }
    case 'result': {
      const ending = endingDue(state)
      return ending ? endMatch(state, ending, now) : startDay(state, null, now, room)
    }
    case 'over':
      return
  }
}

/** Whether the phase has all it was waiting for. */
export function isPhaseDone(state: HolyMolyState): boolean {
  const { phase, day } = state
  const here = present(state.players)
  const allHere = (isDone: (id: string) => boolean): boolean => here.length > 0 && here.every(({ id }) => isDone(id))
  switch (phase.name) {
    case 'handshake':
      return allHere((id) => phase.heard.has(id))
    case 'draw':
      return !here.some(({ id }) => id === phase.drawerId)
    case 'talk':
      return allHere((id) => phase.ready.has(id))
    case 'vote':
      return (
        allHere((id) => day.ballots.has(id)) && (!day.fellSilent || here.length === remaining(state.players).length)
      )
    case 'guess':
      return allHere((id) => day.answers.get(id)?.sent === true)
    default:
      return false
  }
}
