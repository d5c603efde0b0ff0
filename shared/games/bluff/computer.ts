import type { Mark } from '../../drawing/marks'
import { Agenda, deskIntents, followInk, type Intent, type Move } from '../../party/agenda'
import type { ComputerPlayer, ComputerSeat, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below, pick } from '../../random'
import { likeliest } from '../../words/likeness'
import { sceneOf, sentenceAbout, thingSeen, thingsIn } from '../../words/scenes'
import type { BluffView, ChooseView } from './view'

/** Otherwise it picks the title whose things look most like the picture. */
const WHIM_ONE_IN = 3

export class Computer implements ComputerPlayer<BluffView> {
  private readonly agenda = new Agenda()
  private readonly marks: Mark[] = []

  constructor(private readonly seat: ComputerSeat) {}

  get dueAt(): number {
    return this.agenda.dueAt
  }

  hear(frame: StreamFrame): void {
    followInk(this.marks, frame)
  }

  see(view: BluffView & MatchView, now: number): void {
    const { id, turn, phase, paused } = view
    // It picks again if a title is hidden.
    const step = [id, turn, phase.name === 'choose' && phase.choices].join()
    this.agenda.follow(step, paused, now, () => this.plan(view))
  }

  next(now: number): Move | undefined {
    return this.agenda.next(now)
  }

  private plan({ phase, turn, durationMs }: BluffView): Intent[] {
    const { random, language } = this.seat
    if (phase.name === 'draw' && phase.prompt !== undefined)
      return deskIntents(sceneOf(phase.prompt, random), turn, durationMs)
    if (phase.name === 'title' && phase.answer !== undefined) {
      const fake = sentenceAbout(thingSeen(this.marks, random), language, random)
      // If that is the truth and is sent back, it does not hold the room up.
      return [
        ...deskIntents(fake, turn, durationMs),
        { afterMs: 0, move: { event: 'end turn', data: { turn, done: true } } },
      ]
    }
    if (phase.name !== 'choose' || !phase.choosing || phase.picked !== null) return []
    return [{ afterMs: Math.min(durationMs / 2, 2000 + below(random, 3000)), move: () => this.choose(phase, turn) }]
  }

  private choose({ choices, own }: ChooseView, turn: number): Move | undefined {
    const { random } = this.seat
    const open = choices.flatMap((text, index) =>
      text === '' || index === own ? [] : { index, things: thingsIn(text) },
    )
    const seen = likeliest(
      this.marks,
      open.flatMap(({ things }) => things),
      random,
    )
    const fitting = below(random, WHIM_ONE_IN) === 0 ? [] : open.filter(({ things }) => seen && things.includes(seen))
    if (open.length === 0) return undefined
    return { event: 'choose', data: { turn, index: pick(random, fitting.length > 0 ? fitting : open).index } }
  }
}
