import { TICKS_PER_SECOND } from '../../formats/run'
import type { Move } from '../../party/agenda'
import type { ComputerPlayer, ComputerSeat, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below } from '../../random'
import type { Playback } from '../../solo/playback'
import { newRun, type SoloBot, type SoloRules } from '../../solo/rules'
import { MAX_BATCH_TICKS, msOf, type RunNews } from './batch'
import { replayed } from './follow'
import type { RaceView } from './state'

const BATCH_MS = 500

/** It plays a run of its own against the clock and reports it, as a phone does. */
export class Computer implements ComputerPlayer<RaceView> {
  dueAt = Infinity
  private race: { id: string; playback: Playback; startedAt: number } | null = null
  /** What the host has of its run, which is something if the party has been resumed. */
  private held: Pick<RunNews, 'actions' | 'throughTick'> = { actions: [], throughTick: 0 }
  private actsAt = 0

  constructor(
    private readonly seat: ComputerSeat,
    private readonly rules: SoloRules,
    private readonly bot: SoloBot,
  ) {}

  hear({ event, payload }: StreamFrame): void {
    const [own] = event === 'runs' ? (payload as { runs: RunNews[] }).runs : []
    if (own) this.held = own
  }

  see({ id, phase, course: { mode, seed, limitTicks } }: RaceView & MatchView, now: number): void {
    if (phase === 'finishing' || phase === 'over') this.dueAt = Infinity
    if (phase !== 'racing' || this.race) return
    const { actions, throughTick: ticks } = this.held
    const playback = replayed(this.rules, {
      ...newRun(this.rules, mode, seed),
      actions,
      ticks,
      limitTicks,
      origin: 'race',
    })
    this.race = { id, playback, startedAt: now - msOf(ticks) }
    // Spread out, so that a room of computers does not think all at once.
    this.dueAt = now + below(this.seat.random, BATCH_MS)
    this.think(ticks)
  }

  next(now: number): Move | undefined {
    if (!this.race) return undefined
    const { id: raceId, playback, startedAt } = this.race
    const index = playback.run.actions.length
    const clockTick = Math.floor(((now - startedAt) * TICKS_PER_SECOND) / 1000)
    const toTick = Math.min(clockTick, playback.tick + MAX_BATCH_TICKS)
    while (playback.tick < toTick && !playback.summary.over) {
      playback.extend(Math.min(toTick, this.actsAt) - playback.tick)
      if (playback.tick < this.actsAt) break
      const action = this.bot.choose(playback.state, this.seat.strength, this.seat.random)
      if (action !== null) playback.act(action)
      this.think(playback.tick)
    }
    this.dueAt = playback.summary.over ? Infinity : now + (toTick < clockTick ? 0 : BATCH_MS)
    const actions = playback.run.actions.slice(index)
    return { event: 'race', data: { raceId, index, actions, throughTick: playback.tick } }
  }

  private think(tick: number): void {
    const usual = this.bot.thinkTicks[this.seat.strength]
    this.actsAt = tick + Math.ceil(usual / 2) + below(this.seat.random, usual)
  }
}
