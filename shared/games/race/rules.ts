import type { Place } from '../../formats/results'
import { TICKS_PER_SECOND, type Run } from '../../formats/run'
import {
  everyone,
  type Effects,
  type GameRules,
  type Input,
  type Result,
  type Setup,
  type StreamFrame,
  type Viewer,
} from '../../party/contract'
import { bestFirst, placed } from '../../party/places'
import type { Refusal } from '../../protocol/refusal'
import { seedFrom } from '../../solo/challenge'
import { Playback } from '../../solo/playback'
import { newRun, ownSeconds, racedModes, type GameId, type SoloBot, type SoloRules } from '../../solo/rules'
import { awards } from './awards'
import { COUNTDOWN_MS, GRACE_MS, msOf, WAIT_MS, type RaceBatch, type RunNews, type Standing } from './batch'
import { Computer } from './computer'
import { follow, replayed } from './follow'
import { raceSpec, type RaceSettings } from './spec'
import type { Racer, RaceState, RaceView } from './state'
import { raceWire } from './wire'

const NEWS_EVERY_MS = 500
const FINISHING_MS = 2500
/** A racer learns of the start from a message, so is behind the host. This allows for a clock that runs fast. */
const CLOCK_SLACK_MS = 1000
/** A game's own clock stands still while it deals, and it has a finale to play out. */
const OWN_CLOCK_ALLOWANCE_SECONDS = 30

type Saved = Omit<RaceState, 'players'> & { players: (Omit<Racer, 'playback'> & { run: Run })[] }

function start(rules: SoloRules, { id, settings, players, seed: secret }: Setup<RaceSettings>, now: number): RaceState {
  const seed = seedFrom(secret)
  const own = ownSeconds(rules, settings.mode) ?? Infinity
  const seconds = Math.min(own, settings.seconds)
  const limitTicks = (seconds + (seconds === own ? OWN_CLOCK_ALLOWANCE_SECONDS : 0)) * TICKS_PER_SECOND
  const racers = players.map((player) =>
    Object.assign(player, {
      playback: new Playback(rules, { ...newRun(rules, settings.mode, seed), limitTicks, origin: 'race' }),
      left: false,
      shown: { index: 0, tick: 0 },
    }),
  )
  const course = { ...settings, seconds, rulesVersion: rules.version, seed, limitTicks }
  const startsAt = now + COUNTDOWN_MS
  return {
    id,
    course,
    players: racers,
    phase: 'countdown',
    racedSeconds: seconds,
    startsAt,
    endsAt: startsAt,
    reportedAt: now,
  }
}

/** A racer's run, from its `index`th action on. */
function runOf({ id, playback: { run } }: Racer, index = 0): RunNews {
  return { by: id, index, actions: run.actions.slice(index), throughTick: run.ticks }
}

const isDone = ({ left, playback }: Racer): boolean => left || playback.summary.over

function standingsOf({ id, players }: RaceState): { raceId: string; standings: Standing[] } {
  return {
    raceId: id,
    standings: players.map((racer) => ({ id: racer.id, score: racer.playback.summary.score, over: isDone(racer) })),
  }
}

/** Nothing can change the result any more. */
const isSettled = ({ phase }: RaceState): boolean => phase === 'finishing' || phase === 'over'

function placesOf({ players, racedSeconds }: RaceState): Place[] {
  if (racedSeconds === 0) return []
  return bestFirst(placed(players.map((racer) => ({ ...racer, points: racer.playback.summary.score }))))
}

function report(state: RaceState, now: number, room: Effects): void {
  state.reportedAt = now
  const runs = state.players.flatMap((racer) => {
    const run = runOf(racer, racer.shown.index)
    if (run.actions.length === 0 && run.throughTick === racer.shown.tick) return []
    racer.shown = { index: run.index + run.actions.length, tick: run.throughTick }
    return run
  })
  room.send(everyone, 'standings', standingsOf(state))
  room.send((viewer) => viewer === null, 'runs', { raceId: state.id, runs })
}

/** A run ends where its racer last reported it: the host plays nobody's game for them. */
function end(state: RaceState): void {
  state.phase = 'over'
  for (const { playback } of state.players) playback.cutOff()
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

function take(state: RaceState, racer: Racer, batch: RaceBatch, now: number, room: Effects): Refusal | null {
  const clockTick = ((now + CLOCK_SLACK_MS - state.startsAt) * TICKS_PER_SECOND) / 1000
  const wasDone = isDone(racer)
  const fault = follow(racer.playback, batch, clockTick)
  if (fault?.why !== undefined || fault?.refusal === 'raceGap') {
    const run = runOf(racer, racer.playback.run.actions.length)
    room.send((viewer) => viewer === racer.id, 'runs', {
      raceId: state.id,
      runs: [{ ...run, refused: fault.why ?? fault.refusal }],
    })
  }
  // Batches come several times a second from everyone, so they keep this time without a timer.
  const isDue = Math.floor(now / NEWS_EVERY_MS) > Math.floor(state.reportedAt / NEWS_EVERY_MS)
  if (isDone(racer) !== wasDone || (isDue && !fault)) report(state, now, room)
  return fault?.refusal ?? null
}

function update(state: RaceState, input: Input, now: number, room: Effects): Refusal | null {
  if (input.type === 'deadline') nextPhase(state)
  if (input.type === 'stop') stop(state, now)
  const racer = 'by' in input && state.players.find(({ id }) => id === input.by)
  if (!racer) return null
  if (input.type === 'departure') depart(state, racer)
  if (input.type === 'arrival' && !isSettled(state)) racer.left = false
  if (input.type === 'command') {
    const batch = input.command.data as RaceBatch & { raceId: string }
    const refusal = batch.raceId === state.id ? take(state, racer, batch, now, room) : 'outOfTurn'
    if (refusal) return refusal
  }
  if (state.players.every(({ left }) => left)) stop(state, now)
  else if (state.phase !== 'countdown' && !isSettled(state) && state.players.every(isDone)) {
    state.phase = 'finishing'
    state.endsAt = now + FINISHING_MS
    room.settle()
  }
  return null
}

function viewFor(state: RaceState, viewer: Viewer): RaceView {
  const { course, phase, racedSeconds, players } = state
  return {
    course,
    phase,
    racedSeconds,
    isRacing: players.some(({ id, left }) => id === viewer && !left),
    racers: players.map(({ id, name, colour, left }) => ({ id, name, colour, left })),
    result: phase === 'over' ? placesOf(state) : null,
  }
}

/** A racer gets their own run, and a watcher everyone's. */
function catchUp(state: RaceState, viewer: Viewer): StreamFrame[] {
  if (state.phase === 'over') return []
  const runs = state.players.filter(({ id }) => viewer === null || id === viewer).map((racer) => runOf(racer))
  return [
    { event: 'runs', payload: { raceId: state.id, runs } },
    { event: 'standings', payload: standingsOf(state) },
  ]
}

function result(state: RaceState): Result | null {
  const { course, racedSeconds: seconds, players } = state
  if (!isSettled(state) || seconds === 0) return null
  return {
    places: placesOf(state),
    ...(seconds < course.seconds && { cutShort: 'stopped' }),
    pictures: [],
    runs: players.flatMap(({ name, left, computer, playback: { run, summary } }) =>
      left || computer ? [] : { name, seconds, run, summary },
    ),
    detail: { game: course.game, mode: course.mode },
  }
}

/** Any solo game as a party game. It knows them only by their contract, from the catalog that it is given. */
export function raceRules(
  games: Record<GameId, SoloRules>,
  bots: Record<GameId, SoloBot>,
): GameRules<RaceSettings, RaceState, RaceView> {
  return {
    spec: raceSpec,
    wire: raceWire,
    accepts: ({ game, mode }) => racedModes(games[game]).includes(mode),
    start: (setup, now) => start(games[setup.settings.game], setup, now),
    update,
    deadline: ({ phase, endsAt }) => (phase === 'over' ? null : endsAt),
    viewFor,
    catchUp,
    result,
    awards,
    keeping: {
      save: (state): Saved => ({
        ...state,
        players: state.players.map(({ playback, ...racer }) => ({ ...racer, run: playback.run })),
      }),
      restore: (saved: Saved) => ({
        ...saved,
        players: saved.players.map(({ run, ...racer }) => ({
          ...racer,
          playback: replayed(games[saved.course.game], run),
        })),
      }),
    },
    canWait: ({ phase }) => phase === 'waiting',
    computer: (seat, { game }) => new Computer(seat, games[game], bots[game]),
  }
}
