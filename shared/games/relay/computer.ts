import { styleOf, type Pictures } from '../../drawing/ink'
import { isFreehand, sinceClear, type Mark } from '../../drawing/marks'
import { wobbled, WOBBLE, type Planned } from '../../drawing/pacing'
import { Agenda, deskIntents, type Intent, type Move } from '../../party/agenda'
import type { ComputerPlayer, ComputerSeat, StreamFrame } from '../../party/contract'
import type { MatchView } from '../../protocol/events'
import { below, pick } from '../../random'
import { PICTURED_WORDS } from '../../words/outlines'
import { placed, sceneOf, sentenceAbout, thingSeen } from '../../words/scenes'
import type { RelayView } from './view'

/** It copies no more than this, which bounds what it costs the host. */
const COPIED = { points: 3000, marks: 150 }
/** How far it moves a flipbook's picture along. */
const FLIP_STEP = 45
const HEART_ONE_IN = 3

export class Computer implements ComputerPlayer<RelayView> {
  private readonly agenda = new Agenda()
  /** The last picture that it was shown. In Copy that is its memory of the look. */
  private seen: readonly Mark[] = []

  constructor(private readonly seat: ComputerSeat) {}

  get dueAt(): number {
    return this.agenda.dueAt
  }

  hear({ event, payload }: StreamFrame): void {
    const [shown = []] = event === 'pictures' ? (payload as Pictures).days : []
    if (shown.length > 0) this.seen = shown
  }

  see(view: RelayView & MatchView, now: number): void {
    this.agenda.follow(`${view.id} ${view.turn}`, view.paused, now, () => this.plan(view))
  }

  next(now: number): Move | undefined {
    return this.agenda.next(now)
  }

  private plan({ phase, preset, turn, durationMs }: RelayView): Intent[] {
    const { id, random, language } = this.seat
    if (phase.name === 'album') {
      const page = phase.pages.at(-1)
      if (!page || page.by === id || below(random, HEART_ONE_IN) > 0) return []
      const afterMs = Math.min(durationMs / 2, 1500 + below(random, 2000))
      return [{ afterMs, move: { event: 'heart', data: { turn, pageId: page.id, on: true } } }]
    }
    if (!('working' in phase) || !phase.working || phase.name === 'look') return []
    if (phase.name === 'draw') {
      const marks = phase.prompt ? sceneOf(phase.prompt, random) : this.copy(preset === 'flipbook' ? FLIP_STEP : 0)
      return deskIntents(marks, turn, durationMs)
    }
    const thing = phase.name === 'describe' ? thingSeen(this.seen, random) : pick(random, PICTURED_WORDS)
    return deskIntents(sentenceAbout(thing, language, random), turn, durationMs)
  }

  private copy(shift: number): Planned[] {
    const { random } = this.seat
    let pointsLeft = COPIED.points
    const marks = sinceClear(this.seen)
      .slice(0, COPIED.marks)
      .flatMap(({ tool, points, ...style }): Planned[] => {
        if (tool === 'clear' || (pointsLeft -= points.length / 2) < 0) return []
        const line = isFreehand(tool) ? wobbled(random, points, WOBBLE) : points
        return [{ ...styleOf({ ...style, tool }), points: line }]
      })
    return placed(marks, 1, shift, below(random, 2 * shift + 1) - shift)
  }
}
