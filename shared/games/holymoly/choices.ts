import type { Localised } from '../../language'
import { shuffled, type Random } from '../../random'
import type { Word } from '../../words/built-in'
import { amongDecoys } from '../../words/pool'
import { TITLES } from './titles'

const CHOICES = 8

/** What the Kids preset offers in place of typing. */
export interface Choices {
  guesses: Localised[]
  titles: Localised[]
}

export function dealChoices(random: Random, pool: readonly Word[], word: Word): Choices {
  return {
    guesses: amongDecoys(random, pool, word, CHOICES).map(({ ko, en }) => ({ ko, en })),
    titles: shuffled(random, TITLES).slice(0, CHOICES),
  }
}

export function choicesFor(
  { choices, humanId }: { choices: Choices | null; humanId: string },
  id: string,
): Localised[] | null {
  return choices && (id === humanId ? choices.guesses : choices.titles)
}
