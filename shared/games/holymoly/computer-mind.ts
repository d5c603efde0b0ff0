import type { Line, Mark } from '../../drawing/marks'
import { pick, shuffled, type Random } from '../../random'
import type { Word } from '../../words/built-in'
import { outlineOf, PICTURED_WORDS } from '../../words/outlines'
import { cut, isDrawn, misfit, PERFECT_WITHIN } from './computer-fit'
import type { HolyMolyView } from './view'

/** The human's handicap. With every picture in mind it would guess right nearly every day. */
const RECALLED_SHARE = 0.6

const inkOf = (strokes: readonly Mark[]): Line[] => strokes.map(({ points }) => points)

/** One computer's thinking for one day, from its own card and the ink that everybody sees. */
export class Mind {
  readonly isGhost: boolean
  /** A ghost's one word, or those of the category that the human happens to recall. */
  private readonly candidates: Word[]

  constructor(
    private readonly random: Random,
    private readonly ownId: string,
    { card, category }: HolyMolyView,
  ) {
    this.isGhost = card?.role === 'ghost'
    const ofCategory = PICTURED_WORDS.filter(({ categoryName }) => categoryName?.en === category?.en)
    this.candidates =
      card?.role === 'ghost'
        ? PICTURED_WORDS.filter(({ en }) => en === card.word.en)
        : shuffled(random, ofCategory).slice(0, Math.round(RECALLED_SHARE * ofCategory.length))
  }

  /** The candidate that the others' ink fits best. */
  bestMatch(strokes: readonly Mark[]): Word | undefined {
    const ink = inkOf(strokes.filter(({ by }) => by !== this.ownId))
    const misfits = this.candidates.map((word) => misfit(ink, outlineOf(word)))
    return this.candidates[misfits.indexOf(Math.min(...misfits))]
  }

  /** A ghost's share of what is missing, or the human's bluff of one part. With nothing missing it goes over a line. */
  partsToDraw(strokes: readonly Mark[], turns: number, turnsLeft: number): Line[] {
    const parts = shuffled(this.random, cut(outlineOf(this.bestMatch(strokes) ?? {}), turns))
    const ink = inkOf(strokes)
    const missing = parts.filter((part) => !isDrawn(part, ink))
    const count = this.isGhost ? Math.max(1, Math.round(missing.length / turnsLeft)) : 1
    return missing.length > 0 ? missing.slice(0, count) : parts.slice(0, 1)
  }

  /** Whoever's ink fits least, with ties broken by luck. */
  suspect(strokes: readonly Mark[], otherIds: readonly string[]): string {
    const outline = outlineOf(this.bestMatch(strokes) ?? {})
    const errors = otherIds.map((id) =>
      Math.max(PERFECT_WITHIN, misfit(inkOf(strokes.filter(({ by }) => by === id)), outline)),
    )
    return pick(
      this.random,
      otherIds.filter((_id, index) => errors[index] === Math.max(...errors)),
    )
  }
}
