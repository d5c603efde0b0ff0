/** How hard a word is to draw and guess. */
export const LEVELS = [1, 2, 3] as const
export type Level = (typeof LEVELS)[number]

/** A built-in word. The lists in this folder are model-written for this project, and their levels are model-labelled. */
export interface WordEntry {
  /** Stored with matches, so it never changes and is never reused. */
  id: string
  ko: string
  en: string
  /** Other right guesses, in either language. */
  aliases: readonly string[]
  /** A child of about seven would know it. */
  kids: boolean
  level: Level
  /** The name of lucide's icon of this very thing. */
  icon?: string
}
