import { allowsAssists, MAX_RUN_ACTIONS, MAX_RUN_TICKS, type Run } from '../formats/run'
import { modeOf, type Emit, type SoloRules, type Summary } from './rules'

const unheard = (): void => undefined

/** A run, played as far as some tick. Live play, resuming, replays and verifying all go through `advance`. */
export class Playback<State = unknown, Action = unknown, Event = unknown> {
  readonly state: State
  tick = 0
  /** How many of the run's actions have been played. */
  played = 0

  constructor(
    readonly rules: SoloRules<unknown, State, Action, Event>,
    readonly run: Run,
  ) {
    this.state = rules.start(modeOf(rules, run.mode), run.seed, run.rulesVersion)
  }

  get summary(): Summary {
    const summary = this.rules.summary(this.state)
    const { limitTicks = MAX_RUN_TICKS } = this.run
    return this.tick < Math.min(limitTicks, MAX_RUN_TICKS) && this.played < MAX_RUN_ACTIONS
      ? summary
      : { ...summary, over: true }
  }

  /** Whether `advance` has nothing more to do for `toTick`. */
  hasReached(toTick: number): boolean {
    return this.dueAction === undefined && (this.tick >= toTick || this.summary.over)
  }

  /** Plays up to `toTick` and that tick's actions, or to the game's end. It stops before an action that is refused. */
  advance(toTick: number, emit: Emit<Event> = unheard, maxSteps = Infinity): string | null {
    for (let steps = 0; steps < maxSteps && !this.hasReached(toTick); steps++) {
      const due = this.dueAction
      if (due) {
        const refusal = this.attempt(due[1], emit)
        if (refusal !== null) return refusal
        this.played++
      } else {
        this.rules.tick?.(this.state, emit)
        this.tick++
      }
    }
    return null
  }

  /** Live play: the run grows by some ticks. */
  extend(ticks: number, emit?: Emit<Event>): void {
    this.advance(this.tick + ticks, emit)
    this.run.ticks = this.tick
  }

  /** Live play: the run grows by an action, unless that is refused. */
  act(action: Action, emit?: Emit<Event>): string | null {
    this.run.actions.push([this.tick, action])
    const refusal = this.advance(this.tick, emit)
    if (refusal !== null) this.run.actions.pop()
    return refusal
  }

  /** Live play: the run ends where it stands, on its score. That takes a tick, as none may act at the limit. */
  cutOff(): void {
    if (this.summary.over) return
    this.run.limitTicks = this.tick + 1
    this.extend(1)
  }

  /** The run as it would go on if its ending were taken back. Null where the rules, or a race, allow no such thing. */
  takenBack(): Run | null {
    return allowsAssists(this.run) ? (this.rules.takeBack?.(this.run, this.state) ?? null) : null
  }

  private get dueAction(): Run['actions'][number] | undefined {
    const next = this.run.actions[this.played]
    return next && next[0] <= this.tick ? next : undefined
  }

  private attempt(action: unknown, emit: Emit<Event>): string | null {
    if (this.run.actions[this.played]?.[0] !== this.tick) return 'outOfOrder'
    if (this.summary.over) return 'gameOver'
    const parsed = this.rules.actionSchema.safeParse(action)
    return parsed.success ? this.rules.act(this.state, parsed.data, emit) : 'unknownAction'
  }
}
