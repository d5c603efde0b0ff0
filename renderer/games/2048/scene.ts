import type { Context } from 'konva/lib/Context'
import type { Event2048 } from '../../../shared/games/2048/state'
import { CELL } from '../../stage/art'
import { Effects, shockwave, sparks } from '../../stage/effects'
import type { Frame } from '../../stage/feed'
import type { Painter } from '../../stage/GameCanvas'
import { Sprites } from '../../stage/sprites'
import { isMotionReduced, token } from '../../stage/token'
import { colourOf, tileArt } from './art'
import type { Feed2048 } from './input'
import { centreOf, POP_MS, posesOf, SLIDE_MS, type Motion } from './poses'

/** Smaller merges come too often to cheer. */
const WORTH_SPARKS = 32
const WORTH_A_SHOCKWAVE = 256

/** The tiles, and what the last move has left in the air. */
export class Scene implements Painter {
  private sprites = new Sprites()
  private readonly effects = new Effects()
  private motion: Motion | null = null
  /** The board last painted at rest. */
  private shown: unknown = null

  constructor(private readonly feed: Feed2048) {
    // A canvas does not wait for its font.
    document.fonts.load(`1em ${token('font-display')}`, '2048').then(() => {
      this.sprites = new Sprites()
      this.shown = null
    }, console.error)
  }

  hear(event: Event2048): void {
    if (event.type !== 'slid' && event.type !== 'undone') return
    this.motion = isMotionReduced() ? null : { merged: [], ...event, ageMs: 0 }
    const { board, size } = this.feed.state
    for (const cell of event.type === 'slid' ? event.merged : []) {
      const [value = 0, at] = [board[cell], centreOf(cell, size)]
      if (value >= WORTH_SPARKS) this.effects.add(420, sparks(at, colourOf(value), 9, 0.7 * CELL))
      if (value >= WORTH_A_SHOCKWAVE) this.effects.add(420, shockwave(at, colourOf(value), CELL))
    }
  }

  advance({ elapsedMs }: Frame): boolean {
    const hasChanged = this.motion !== null || this.effects.count > 0 || this.shown !== this.feed.state.board
    this.shown = this.feed.state.board
    this.effects.age(elapsedMs)
    if (this.motion && (this.motion.ageMs += elapsedMs) >= SLIDE_MS + POP_MS) this.motion = null
    return hasChanged
  }

  paint(context: Context): void {
    this.sprites.fit(context)
    for (const { x, y, value, scale } of posesOf(this.feed.state.board, this.motion))
      this.sprites.draw(context, String(value), () => tileArt(value), { x, y, scaleX: scale })
    this.effects.paint(context)
  }
}
