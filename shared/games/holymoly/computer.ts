import { applyInk, type InkBatch } from '../../drawing/ink'
import type { Mark } from '../../drawing/marks'
import { withinBudget, WOBBLE, wobbled } from '../../drawing/pacing'
import type { Language } from '../../language'
import { Agenda, drawingIntents, followInk, type Intent, type Move } from '../../party/agenda'
import type { ComputerPlayer, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below, pick, type Random } from '../../random'
import { isRightGuess } from '../../words/spelling'
import { Mind } from './computer-mind'
import { lapsFor, PRESETS, type HolyMolySettings } from './spec'
import { TITLES } from './titles'
import type { HolyMolyView } from './view'

/** Of a step's time: how much may go on thinking, and how much on drawing. */
const THINKING_SHARE = 0.25
const DRAWING_SHARE = 0.6

export class Computer implements ComputerPlayer<{ game: HolyMolyView }> {
  private readonly agenda = new Agenda()
  private readonly strokes: Mark[] = []
  private mind: Mind | null = null
  private turnsSeen = 0

  constructor(
    private readonly id: string,
    private readonly settings: HolyMolySettings,
    private readonly random: Random,
    private readonly language: Language,
    private readonly wobble = WOBBLE,
  ) {}

  get dueAt(): number {
    return this.agenda.dueAt
  }

  hear(frame: StreamFrame): void {
    followInk(this.strokes, frame)
  }

  see({ id, paused, game }: { game: HolyMolyView } & MatchView, now: number): void {
    this.agenda.follow(`${id} ${game.turn}`, paused && game.phase.name !== 'handshake', now, () => this.plan(game))
  }

  next(now: number): Move | undefined {
    const move = this.agenda.next(now)
    if (move?.event === 'draw') applyInk(this.strokes, this.id, move.data as InkBatch)
    return move
  }

  private plan(game: HolyMolyView): Intent[] {
    const { phase, turn, durationMs } = game
    const afterMs = Math.min(THINKING_SHARE * durationMs, 600 + below(this.random, 1600))
    const otherIds = game.players.flatMap(({ id, left }) => (left || id === this.id ? [] : id))
    // A party that is resumed has new computers, in the middle of a day.
    if (phase.name === 'role' || !this.mind) {
      this.mind = new Mind(this.random, this.id, game)
      this.turnsSeen = 0
    }
    const { mind } = this
    if (!game.card) return []
    switch (phase.name) {
      case 'handshake':
        return [{ afterMs: 0, move: { event: 'send next turn', data: { turn } } }]
      case 'draw':
        this.turnsSeen++
        return phase.drawerId === this.id ? this.drawing(mind, game, afterMs / 2) : []
      case 'talk':
        return PRESETS[game.preset].canHurry ? [{ afterMs, move: { event: 'end talk', data: { turn } } }] : []
      case 'vote':
        return [{ afterMs, move: { event: 'vote', data: { turn, playerId: mind.suspect(this.strokes, otherIds) } } }]
      case 'guess': {
        const text = this.answer(mind, phase.choices)
        return [{ afterMs, move: { event: 'answer', data: { turn, text, send: true } } }]
      }
      default:
        return []
    }
  }

  private drawing(mind: Mind, game: HolyMolyView, thinkingMs: number): Intent[] {
    const { turn, players, preset, durationMs } = game
    const { inkBudget, canHurry } = PRESETS[preset]
    const turns = players.length * lapsFor(this.settings, players.length)
    const parts = mind.partsToDraw(this.strokes, turns, Math.max(1, turns - this.turnsSeen + 1))
    const lines = withinBudget(
      parts.map((part) => wobbled(this.random, part, this.wobble)),
      inkBudget ?? Infinity,
    )
    const marks = lines.map((points) => ({ points }))
    const intents = drawingIntents(marks, turn, thinkingMs, DRAWING_SHARE * durationMs)
    return canHurry ? [...intents, { afterMs: thinkingMs, move: { event: 'end turn', data: { turn } } }] : intents
  }

  private answer(mind: Mind, choices: readonly Record<Language, string>[] | null): string {
    const guess = mind.isGhost ? undefined : mind.bestMatch(this.strokes)
    const offered = choices?.find(({ en }) => guess && isRightGuess(en, guess))
    return (offered ?? (choices ? pick(this.random, choices) : (guess ?? pick(this.random, TITLES))))[this.language]
  }
}
