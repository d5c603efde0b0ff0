import type { Run } from '../../formats/run'
import { MAX_BATCH_ACTIONS, MAX_BATCH_TICKS, type RaceBatch, type RunNews } from './batch'

/** The part of a run that grows. */
export type LiveRun = Pick<Run, 'actions' | 'ticks'>

/** True if the host took it. */
type Post = (batch: RaceBatch & { raceId: string }) => Promise<boolean>

/** A client's copies of one race's runs: those that it watches, or its own, which runs ahead of the host's. */
export class LiveRuns {
  private readonly byRacer = new Map<string, LiveRun>()
  /** The own run, and how much of it the host is known to hold. */
  private own: { by: string; index: number; tick: number } | null = null
  private isPosting = false

  constructor(
    readonly raceId: string,
    private readonly post: Post,
  ) {}

  of(by: string): LiveRun {
    const copy = this.byRacer.get(by) ?? { actions: [], ticks: 0 }
    this.byRacer.set(by, copy)
    return copy
  }

  /** From now on that run is played here. */
  claim(by: string): LiveRun {
    const copy = this.of(by)
    this.own ??= { by, index: copy.actions.length, tick: copy.ticks }
    return copy
  }

  /** True if the own run has been changed, and must be played again from its seed. */
  receive({ by, index, actions, throughTick, refused }: RunNews): boolean {
    const copy = this.of(by)
    const isOwn = by === this.own?.by
    const held = index + actions.length
    if (isOwn) this.own = { by, index: held, tick: throughTick }
    if (isOwn && refused === undefined && held <= copy.actions.length && throughTick <= copy.ticks) return false
    copy.actions.splice(index)
    for (const action of actions) copy.actions.push(action)
    copy.ticks = throughTick
    return isOwn
  }

  /** Sends what the host lacks, a batch at a time. What does not get through goes again with the next call. */
  async send(): Promise<void> {
    if (this.isPosting) return
    this.isPosting = true
    let isBehind = true
    while (isBehind && this.own) {
      const { own } = this
      const { actions: all, ticks } = this.of(own.by)
      const fitting = all.slice(own.index, own.index + MAX_BATCH_ACTIONS)
      const throughTick = Math.min(ticks, own.tick + MAX_BATCH_TICKS, all[own.index + fitting.length]?.[0] ?? Infinity)
      const actions = fitting.filter(([tick]) => tick <= throughTick)
      if (actions.length === 0 && throughTick <= own.tick) break
      isBehind = throughTick < ticks || own.index + actions.length < all.length
      if (!(await this.post({ raceId: this.raceId, index: own.index, actions, throughTick }))) break
      Object.assign(own, { index: own.index + actions.length, tick: throughTick })
    }
    this.isPosting = false
  }
}
