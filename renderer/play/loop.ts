import { allowsAssists, TICKS_PER_SECOND, type Run } from '../../shared/formats/run'
import { Playback } from '../../shared/solo/playback'
import { isTimed, type SoloRules } from '../../shared/solo/rules'
import type { Feed, Frame } from '../stage/feed'

/** A longer gap is the machine stalling or sleeping, which should not cost the player time. */
const LONGEST_FRAME_MS = 200
/** An untimed game's clock stops here until the next action, so a replay skips the thinking and idling saves nothing. */
const LONGEST_THOUGHT_TICKS = 2 * TICKS_PER_SECOND

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function everyFrame(task: (elapsedMs: number) => void): () => void {
  let lastMs: number | undefined
  const onFrame = (nowMs: number): void => {
    task(Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS))
    lastMs = nowMs
    request = requestAnimationFrame(onFrame)
  }
  let request = requestAnimationFrame(onFrame)
  return () => cancelAnimationFrame(request)
}

/** Turns the screen's frames into a run's ticks. A live loop lengthens its run; a replay follows it. */
export class Loop implements Feed {
  playback: Playback
  private betweenTicks = 0
  private readonly eventListeners = new Set<(event: unknown) => void>()
  private readonly frameListeners = new Set<(frame: Frame) => void>()

  constructor(
    rules: SoloRules,
    readonly run: Run,
    private readonly isLive: boolean,
  ) {
    this.playback = new Playback(rules, run)
    this.playback.advance(isLive ? run.ticks : 0)
  }

  get state(): unknown {
    return this.playback.state
  }

  get allowsAssists(): boolean {
    return allowsAssists(this.run)
  }

  act = (action: unknown): string | null => {
    if (!this.isLive) return 'replay'
    if (!this.allowsAssists && this.playback.rules.isAssist?.(action)) return 'noAssists'
    return this.playback.act(action, this.emit)
  }

  onEvent: Feed['onEvent'] = (listener) => subscribe(this.eventListeners, listener)
  onFrame: Feed['onFrame'] = (listener) => subscribe(this.frameListeners, listener)

  /** Runs until the returned function is called. Speed is only more ticks to a frame; at 0 only decorations move. */
  start(speed = 1): () => void {
    return everyFrame((elapsedMs) => this.pass(elapsedMs, speed))
  }

  /** The same, by someone else's clock, which waits for no stall. A replay goes as far as its run has come. */
  follow(clockTick: () => number): () => void {
    return everyFrame((elapsedMs) => {
      const { playback, run, isLive } = this
      const owed = Math.max(playback.tick, clockTick())
      const toTick = Math.min(Math.floor(owed), isLive ? Infinity : run.ticks)
      const isLeap = toTick - playback.tick > TICKS_PER_SECOND && !playback.summary.over
      const emit = isLeap ? undefined : this.emit
      if (isLive) playback.extend(toTick - playback.tick, emit)
      else playback.advance(toTick, emit)
      this.betweenTicks = playback.tick === Math.floor(owed) ? owed % 1 : 0
      this.show(isLeap ? Infinity : elapsedMs)
    })
  }

  /** Rules run only forwards, so going back is playing again from the seed. */
  seek(tick: number): void {
    if (tick < this.playback.tick) this.playback = new Playback(this.playback.rules, this.run)
    this.playback.advance(Math.min(tick, this.run.ticks))
    this.betweenTicks = 0
    this.show(Infinity)
  }

  private pass(elapsedMs: number, speed: number): void {
    const owed = this.betweenTicks + (elapsedMs * speed * TICKS_PER_SECOND) / 1000
    const ticks = Math.floor(owed)
    if (this.isLive) this.playback.extend(Math.min(ticks, this.ticksWorthKeeping), this.emit)
    else this.playback.advance(Math.min(this.playback.tick + ticks, this.run.ticks), this.emit)
    this.betweenTicks = this.isLive || this.playback.tick < this.run.ticks ? owed - ticks : 0
    this.show(elapsedMs * (speed || 1))
  }

  private get ticksWorthKeeping(): number {
    const { rules, tick, run } = this.playback
    return isTimed(rules) ? Infinity : Math.max(0, (run.actions.at(-1)?.[0] ?? 0) + LONGEST_THOUGHT_TICKS - tick)
  }

  private readonly emit = (event: unknown): void => this.eventListeners.forEach((listener) => listener(event))

  private show(elapsedMs: number): void {
    const frame = { elapsedMs, betweenTicks: this.betweenTicks }
    this.frameListeners.forEach((listener) => listener(frame))
  }
}
