/** A built-in word. The lists in this folder are model-written for this project. */
export interface WordEntry {
  /** Stored with matches, so it never changes and is never reused. */
  id: string
  ko: string
  en: string
  /** Other right guesses, in either language. */
  aliases: readonly string[]
  /** A child of about seven would know it. */
  kids: boolean
  /** The name of lucide's icon of this very thing. */
  icon?: string
}
