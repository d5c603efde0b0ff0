import { applyInk, type InkBatch, type Pictures, type Stroke } from '../../drawing/ink'
import type { Language } from '../../language'
import type { ComputerPlayer, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below, pick, type Random } from '../../random'
import { isRightGuess } from '../../words/spelling'
import { lapsFor, PRESETS, type Command, type HolyMolySettings } from './spec'
import { TITLES } from './titles'
import type { HolyMolyView } from './view'
import { Mind } from './computer-mind'
import { paced, withinBudget, WOBBLE, wobbled } from './computer-strokes'

/** Of a step's time: how much may go on thinking, and how much on drawing. */
const THINKING_SHARE = 0.25
const DRAWING_SHARE = 0.6

interface Intent {
  afterMs: number
  command: Command
}

export class Computer implements ComputerPlayer<{ game: HolyMolyView }> {
  dueAt = Infinity
  private intents: Intent[] = []
  private step = ''
  private isPaused = false
  private strokes: Stroke[] = []
  private mind: Mind | null = null
  private turnsSeen = 0

  constructor(
    private readonly id: string,
    private readonly settings: HolyMolySettings,
    private readonly random: Random,
    private readonly language: Language,
    private readonly wobble = WOBBLE,
  ) {}

  hear({ event, payload }: StreamFrame): void {
    if (event === 'draw') applyInk(this.strokes, (payload as { by: string }).by, payload as InkBatch)
    if (event !== 'pictures') return
    this.strokes = ((payload as Pictures).days.at(-1) ?? []).map((stroke) => ({
      ...stroke,
      points: [...stroke.points],
    }))
  }

  see({ id, paused, game }: { game: HolyMolyView } & MatchView, now: number): void {
    const step = `${id} ${game.turn}`
    const isPaused = paused && game.phase.name !== 'handshake'
    if (step === this.step && isPaused === this.isPaused) return
    if (step !== this.step) this.intents = this.plan(game)
    this.step = step
    this.isPaused = isPaused
    this.wait(now)
  }

  /** The message that is due. */
  next(now: number): Command | undefined {
    const command = this.intents.shift()?.command
    if (command?.event === 'draw') applyInk(this.strokes, this.id, command.data)
    this.wait(now)
    return command
  }

  private wait(now: number): void {
    this.dueAt = this.isPaused ? Infinity : now + (this.intents[0]?.afterMs ?? Infinity)
  }

  private plan(game: HolyMolyView): Intent[] {
    const { phase, turn, durationMs } = game
    const afterMs = Math.min(THINKING_SHARE * durationMs, 600 + below(this.random, 1600))
    const otherIds = game.players.flatMap(({ id, left }) => (left || id === this.id ? [] : id))
    if (phase.name === 'role') {
      this.mind = new Mind(this.random, this.id, game)
      this.turnsSeen = 0
    }
    const { mind } = this
    if (!mind || !game.card) return []
    switch (phase.name) {
      case 'handshake':
        return [{ afterMs: 0, command: { event: 'send next turn', data: { turn } } }]
      case 'draw':
        this.turnsSeen++
        return phase.drawerId === this.id ? this.drawing(mind, game, afterMs / 2) : []
      case 'talk':
        return PRESETS[game.preset].canHurry ? [{ afterMs, command: { event: 'end talk', data: { turn } } }] : []
      case 'vote':
        return [{ afterMs, command: { event: 'vote', data: { turn, playerId: mind.suspect(this.strokes, otherIds) } } }]
      case 'guess': {
        const text = this.answer(mind, phase.choices)
        return [{ afterMs, command: { event: 'answer', data: { turn, text, send: true } } }]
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
    const intents = paced(lines, DRAWING_SHARE * durationMs).map(({ afterMs, op }, seq): Intent => ({
      afterMs: afterMs + (seq === 0 ? thinkingMs : 0),
      command: { event: 'draw', data: { ...op, turn, seq } },
    }))
    return canHurry ? [...intents, { afterMs: thinkingMs, command: { event: 'end turn', data: { turn } } }] : intents
  }

  private answer(mind: Mind, choices: readonly Record<Language, string>[] | null): string {
    const guess = mind.isGhost ? undefined : mind.bestMatch(this.strokes)
    const offered = choices?.find(({ en }) => guess && isRightGuess(en, guess))
    return (offered ?? (choices ? pick(this.random, choices) : (guess ?? pick(this.random, TITLES))))[this.language]
  }
}
