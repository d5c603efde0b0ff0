import type { Action2048, Event2048, State2048 } from '../../../shared/games/2048/state'
import type { Direction, Point } from '../../../shared/grid'
import { dragDirection } from '../../stage/drag'
import type { Feed } from '../../stage/feed'
import type { Input } from '../../stage/GameCanvas'
import { DIRECTION_KEYS } from '../../stage/keys'
import type { Adviser } from './adviser'

/** As a share of the board's side. */
const CLICK_REACH = 0.04

export const UNDO_KEY = 'KeyU'

/** Every way of playing, turned into actions at once: no move waits for an animation. */
export class BoardInput implements Input {
  /** From the winning move until the player chooses to go on, so that the next hurried key does not skip the moment. */
  isCelebrating = false
  private pressedAt: Point | null = null
  /** The board that a hint is being sought for. */
  private puzzle: unknown = null

  constructor(
    private readonly feed: Feed2048,
    private readonly advise: Adviser['advise'],
  ) {}

  slide(to: Direction): void {
    if (!this.isCelebrating) this.feed.act({ type: 'slide', to })
  }

  undo(): void {
    if (!this.isCelebrating) this.feed.act({ type: 'undo' })
  }

  async hint(): Promise<void> {
    const { board, hint } = this.feed.state
    if (this.isCelebrating || hint !== null || this.puzzle === board) return
    this.puzzle = board
    const to = await this.advise(this.feed.state)
    const isStillWanted = this.puzzle === board && this.feed.state.board === board
    if (this.puzzle === board) this.puzzle = null
    if (to !== null && isStillWanted) this.feed.act({ type: 'hint', to })
  }

  celebrate(isOn: boolean): void {
    this.isCelebrating = isOn
  }

  press(at: Point): void {
    this.pressedAt = at
  }

  release(at: Point): void {
    const to = this.pressedAt && dragDirection(this.pressedAt, at, CLICK_REACH * this.feed.state.size)
    this.pressedAt = null
    if (to) this.slide(to)
  }

  letGo(): void {
    this.pressedAt = this.puzzle = null
  }

  key({ code }: { code: string }): boolean {
    const to = DIRECTION_KEYS[code]
    if (this.isCelebrating) return false
    if (to) this.slide(to)
    else if (code === UNDO_KEY) this.undo()
    else if (code === 'KeyH') void this.hint()
    else return false
    return true
  }
}

export type Feed2048 = Feed<State2048, Action2048, Event2048>
