import type { Placing } from '../formats/matches'
import { newRun } from '../formats/run'
import type { MatchInput, MatchRules, Seat, Viewer } from '../party/match'
import { bestFirst, placed } from '../party/places'
import type { Refusal } from '../protocol/refusal'
import { SOLO_RULES } from '../solo/games'
import { Playback } from '../solo/playback'
import { ownSeconds, TICKS_PER_SECOND, type Emit } from '../solo/rules'
import { COUNTDOWN_MS, GRACE_MS, msOf, WAIT_MS, type RaceBatch, type RunNews, type Standing } from './batch'
import { follow } from './follow'
import type { RaceSettings } from './settings'
import type { RaceEvent, Racer, RaceState, RaceView } from './state'

const NEWS_EVERY_MS = 500
const FINISHING_MS = 2500
/** A racer learns of the start from a message, so is behind the host. This allows for a clock that runs fast. */
const CLOCK_SLACK_MS = 1000
/** A game's own clock stands still while it deals, and it has a finale to play out. */
const OWN_CLOCK_ALLOWANCE_SECONDS = 30

export const isRaceable = ({ game, mode }: RaceSettings): boolean => Object.hasOwn(SOLO_RULES[game].modes, mode)

export function startRace(seats: readonly Seat[], settings: RaceSettings, seed: string, now: number): RaceState {
  const rules = SOLO_RULES[settings.game]
  const own = ownSeconds(rules, settings.mode) ?? Infinity
  const seconds = Math.min(own, settings.seconds)
  const limitTicks = (seconds + (seconds === own ? OWN_CLOCK_ALLOWANCE_SECONDS : 0)) * TICKS_PER_SECOND
  const racers = seats.map((seat) => ({
    ...seat,
    playback: new Playback(rules, { ...newRun(rules, settings.mode, seed), limitTicks, origin: 'race' }),
    left: false,
    shown: { index: 0, tick: 0 },
  }))
  const course = { ...settings, seconds, rulesVersion: rules.version, seed, limitTicks }
  const startsAt = now + COUNTDOWN_MS
  return { course, racers, phase: 'countdown', racedSeconds: seconds, startsAt, endsAt: startsAt, reportedAt: now }
}

/** A racer's run, from its `index`th action on. */
export function runOf({ id, playback: { run } }: Racer, index = 0): RunNews {
  return { by: id, index, actions: run.actions.slice(index), throughTick: run.ticks }
}

const isDone = ({ left, playback }: Racer): boolean => left || playback.summary.over

export function standingsOf({ racers }: RaceState): Standing[] {
  return racers.map((racer) => ({ id: racer.id, score: racer.playback.summary.score, over: isDone(racer) }))
}

/** Nothing can change the result any more. */
export const isSettled = ({ phase }: RaceState): boolean => phase === 'finishing' || phase === 'over'

export function resultOf({ racers, racedSeconds }: RaceState): Placing[] {
  if (racedSeconds === 0) return []
  return bestFirst(placed(racers.map((racer) => ({ ...racer, points: racer.playback.summary.score }))))
}

function report(state: RaceState, now: number, emit: Emit<RaceEvent>): void {
  state.reportedAt = now
  const runs = state.racers.flatMap((racer) => {
    const run = runOf(racer, racer.shown.index)
    if (run.actions.length === 0 && run.throughTick === racer.shown.tick) return []
    racer.shown = { index: run.index + run.actions.length, tick: run.throughTick }
    return run
  })
  emit({ type: 'news', runs })
}

/** A run ends where its racer last reported it: the host plays nobody's game for them. */
function end(state: RaceState): void {
  state.phase = 'over'
  for (const { playback } of state.racers) playback.cutOff()
}

function stop(state: RaceState, now: number): void {
  const seconds = state.phase === 'countdown' ? 0 : Math.max(1, Math.round((now - state.startsAt) / 1000))
  if (!isSettled(state)) state.racedSeconds = Math.min(state.course.seconds, seconds)
  end(state)
}

function nextPhase(state: RaceState): void {
  if (state.phase === 'countdown') {
    state.phase = 'racing'
    state.endsAt = state.startsAt + msOf(state.course.limitTicks) + GRACE_MS
  } else if (state.phase === 'racing') {
    state.phase = 'waiting'
    state.endsAt += WAIT_MS
  } else end(state)
}

/** Someone who has reached the finish has run their race, and keeps their place whether or not they stay for it. */
function depart(state: RaceState, racer: Racer): void {
  const hasFinished = isSettled(state) || (state.phase === 'waiting' && isDone(racer))
  racer.left = !hasFinished
}

function take(state: RaceState, racer: Racer, batch: RaceBatch, now: number, emit: Emit<RaceEvent>): Refusal | null {
  const clockTick = ((now + CLOCK_SLACK_MS - state.startsAt) * TICKS_PER_SECOND) / 1000
  const wasDone = isDone(racer)
  const fault = follow(racer.playback, batch, clockTick)
  if (fault?.why !== undefined || fault?.refusal === 'raceGap') {
    const run = runOf(racer, racer.playback.run.actions.length)
    emit({ type: 'refused', run: { ...run, refused: fault.why ?? fault.refusal } })
  }
  // Batches come several times a second from everyone, so they keep this time without a timer.
  const isDue = Math.floor(now / NEWS_EVERY_MS) > Math.floor(state.reportedAt / NEWS_EVERY_MS)
  if (isDone(racer) !== wasDone || (isDue && !fault)) report(state, now, emit)
  return fault?.refusal ?? null
}

function update(state: RaceState, input: MatchInput<RaceBatch>, now: number, emit: Emit<RaceEvent>): Refusal | null {
  if (state.phase === 'over') return 'noGame'
  if (input.type === 'deadline') nextPhase(state)
  else if (input.type === 'stop') stop(state, now)
  else if (input.type === 'command' || input.type === 'departure' || input.type === 'readmission') {
    const isReturning = input.type === 'readmission'
    const racer = state.racers.find(({ id, left }) => id === input.by && left === isReturning)
    if (!racer || (isReturning && isSettled(state))) return 'notSeated'
    if (input.type === 'departure') depart(state, racer)
    if (isReturning) racer.left = false
    const refusal = input.type === 'command' ? take(state, racer, input.command, now, emit) : null
    if (refusal) return refusal
    if (state.racers.every(({ left }) => left)) stop(state, now)
    else if (state.phase !== 'countdown' && !isSettled(state) && state.racers.every(isDone)) {
      state.phase = 'finishing'
      state.endsAt = now + FINISHING_MS
    }
  }
  return null
}

const deadline = ({ phase, endsAt }: RaceState): number | null => (phase === 'over' ? null : endsAt)

function viewFor(state: RaceState, viewer: Viewer): RaceView {
  const { course, phase, racedSeconds, racers } = state
  return {
    course,
    phase,
    racedSeconds,
    isRacing: racers.some(({ id, left }) => id === viewer && !left),
    racers: racers.map(({ id, name, colour, left }) => ({ id, name, colour, left })),
    result: phase === 'over' ? resultOf(state) : null,
  }
}

/** Any solo game as a party game. It knows them only by their contract. */
export const race: MatchRules<RaceState, RaceBatch, RaceView, RaceEvent> = { update, deadline, viewFor }
