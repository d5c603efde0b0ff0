import type { Localised } from '../../language'
import { shuffled, type Random } from '../../random'
import { isRightGuess } from '../../words/spelling'
import { TITLES } from './titles'
import { WORDS, type Word } from '../../words/built-in'

const CHOICES = 8
/** Plenty to choose decoys from, and a bound on the work with a pack of 10,000. */
const CANDIDATES = 200

/** What the Kids preset offers in place of typing. */
export interface Choices {
  guesses: Localised[]
  titles: Localised[]
}

/** The word among others of its category, or of any if that has too few. */
export function dealChoices(random: Random, pool: readonly Word[], word: Word): Choices {
  const sources = [pool.filter(({ category }) => category === word.category), pool, WORDS.filter(({ kids }) => kids)]
  const guesses = [word]
  for (const source of sources) {
    // From a window that holds the word, or the word alone would come from outside it.
    const start = Math.floor(Math.max(0, source.indexOf(word)) / CANDIDATES) * CANDIDATES
    for (const other of guesses.length < CHOICES ? shuffled(random, source.slice(start, start + CANDIDATES)) : []) {
      const isNew = (): boolean => !guesses.some((each) => isRightGuess(other.ko, each) || isRightGuess(other.en, each))
      if (guesses.length < CHOICES && isNew()) guesses.push(other)
    }
  }
  return {
    guesses: shuffled(random, guesses).map(({ ko, en }) => ({ ko, en })),
    titles: shuffled(random, TITLES).slice(0, CHOICES),
  }
}

export function choicesFor(
  { choices, humanId }: { choices: Choices | null; humanId: string },
  id: string,
): Localised[] | null {
  return choices && (id === humanId ? choices.guesses : choices.titles)
}
