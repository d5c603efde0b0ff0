import type { Mark } from '../../drawing/marks'
import type { Language } from '../../language'
import { Agenda, drawingIntents, followInk, type Intent, type Move } from '../../party/agenda'
import type { ComputerPlayer, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below, type Random } from '../../random'
import { WORDS, type Word } from '../../words/built-in'
import { colouredPicture } from '../../words/colouring'
import { likeliest } from '../../words/likeness'
import { PICTURED_WORDS } from '../../words/outlines'
import { fitsBlanks } from './blanks'
import type { DrawView, GuessView } from './view'

/** Of a turn's time. */
const DRAWING_SHARE = 0.35
const GUESSES_A_TURN = 9
/** For this many guesses it tries only words that it has a picture of, as the others would be guessed from blanks alone. */
const GUESSES_BY_EYE = 5

export class Computer implements ComputerPlayer<GuessView> {
  private readonly agenda = new Agenda()
  private readonly marks: Mark[] = []
  private view: GuessView | null = null
  private tried: Word[] = []

  constructor(
    private readonly id: string,
    private readonly random: Random,
    private readonly language: Language,
  ) {}

  get dueAt(): number {
    return this.agenda.dueAt
  }

  hear(frame: StreamFrame): void {
    followInk(this.marks, frame)
  }

  see(view: GuessView & MatchView, now: number): void {
    this.view = view
    this.agenda.follow(`${view.id} ${view.turn}`, view.paused, now, () => this.plan(view))
  }

  next(now: number): Move | undefined {
    return this.agenda.next(now)
  }

  private plan({ phase, turn, durationMs }: GuessView): Intent[] {
    const thinkingMs = Math.min(durationMs / 4, 800 + below(this.random, 1200))
    if (phase.name === 'choose' && phase.choices) {
      const index = below(this.random, phase.choices.length)
      return [{ afterMs: thinkingMs, move: { event: 'choose', data: { turn, index } } }]
    }
    if (phase.name !== 'draw') return []
    if (phase.drawerId === this.id) {
      const word = PICTURED_WORDS.find((each) => each[this.language] === phase.word)
      const marks = word ? colouredPicture(word, this.random) : []
      return drawingIntents(marks, turn, thinkingMs / 2, DRAWING_SHARE * durationMs)
    }
    this.tried = []
    const gapMs = Math.round(durationMs / GUESSES_A_TURN)
    // With only two taps, it waits for more of the picture.
    return Array.from({ length: GUESSES_A_TURN }, (_, count) => ({
      afterMs: (count === 0 && phase.choices ? 2 * gapMs : 0) + gapMs / 2 + below(this.random, gapMs),
      move: () => (this.view?.phase.name === 'draw' ? this.guess(this.view.phase, turn, count) : undefined),
    }))
  }

  private guess({ guessing, blanks, choices, missed = [] }: DrawView, turn: number, count: number): Move | undefined {
    if (!guessing || this.marks.length === 0) return undefined
    const untried = WORDS.filter((word) => {
      const spelling = word[this.language]
      return !this.tried.includes(word) && (choices?.includes(spelling) ?? fitsBlanks(spelling, blanks))
    })
    const word = likeliest(
      this.marks,
      count < GUESSES_BY_EYE ? untried.filter(({ icon }) => icon) : untried,
      this.random,
    )
    if (word) this.tried.push(word)
    if (!choices) return word && { event: 'chat', data: { text: word[this.language] } }
    const open = choices.flatMap((_choice, index) => (missed.includes(index) ? [] : index))
    const index = word ? choices.indexOf(word[this.language]) : open[below(this.random, open.length)]
    return { event: 'choose', data: { turn, index } }
  }
}
