import { distance } from 'fastest-levenshtein'
import { LANGUAGES, type Language } from '../../language'
import { pick, shuffled, type Random } from '../../random'
import { fold } from '../../text'
import type { Word } from '../../words/built-in'
import { isRightGuess } from '../../words/spelling'
import type { Title } from './state'

/** So that everyone has a choice beside their own. */
const FEWEST_TITLES = 3
/** From this length, a title that is one letter from the truth is the truth with a slip in it. */
const LONG_ENOUGH_TO_SLIP = 10

/** A title as the list shows it, with no capitals, punctuation, emoji or first article to tell who wrote it. */
export function plain(text: string): string {
  const words = text.toLowerCase().replace(/['’]/g, '')
  const line = words
    .replace(/[^\p{L}\p{N}\p{M}]|[\ufe0f\u20e3]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim()
  return line.replace(/^(an?|the) /, '')
}

/** What two titles must share to be the same one. */
export const gistOf = (text: string): string => fold(plain(text).replace(/ (an?|the) /g, ' '))

export function isTheTruth(text: string, prompt: Word): boolean {
  const said = gistOf(text).normalize('NFD')
  const isClose = (truth: string): boolean => distance(said, truth) <= Number(truth.length >= LONG_ENOUGH_TO_SLIP)
  const truths = [prompt.ko, prompt.en, ...prompt.aliases].map((each) => gistOf(each).normalize('NFD'))
  return isRightGuess(plain(text), prompt) || truths.some(isClose)
}

const languageOf = (text: string): Language => (/\p{Script=Hangul}/u.test(text) ? 'ko' : 'en')

interface Sources {
  prompt: Word
  fakes: readonly { by: string; text: string }[]
  /** Those that it takes go to the back. */
  decoys: Word[]
  /** For a picture that has no fakes. */
  language: Language
}

/**
 * The one list that everyone sees. The truth is in the language of a fake picked at random, and each other language in
 * the list gets a decoy, so that a language's only writer cannot tell the truth by its being in their language.
 */
export function listTitles({ prompt, fakes, decoys, language }: Sources, random: Random): Title[] {
  const titles: Title[] = []
  const find = (text: string): Title | undefined => titles.find((title) => gistOf(title.text) === gistOf(text))
  const list = (text: string, by: string[], isTruth = false): unknown =>
    titles.push({ text: plain(text) || text, by, isTruth, isHidden: false })
  function addDecoy(wanted: Language): void {
    const suits = ({ [wanted]: text }: Word): boolean =>
      languageOf(text) === wanted && !find(text) && !isTheTruth(text, prompt)
    const decoy = decoys.find(suits)
    if (!decoy) return
    decoys.push(...decoys.splice(decoys.indexOf(decoy), 1))
    list(decoy[wanted], [])
  }

  for (const { by, text } of fakes) {
    if (gistOf(text) === '' || isTheTruth(text, prompt)) continue
    const same = find(text)
    if (same) same.by.push(by)
    else list(text, [by])
  }
  const written = titles.map(({ text }) => languageOf(text))
  const truth = prompt[written.length > 0 ? pick(random, written) : language]
  list(truth, [], true)
  // A pack's word may be in a language that nobody wrote in, and must not be alone in it.
  for (const each of LANGUAGES) if (written.includes(each) !== (each === languageOf(truth))) addDecoy(each)
  for (let count = titles.length; count < FEWEST_TITLES; count++) addDecoy(languageOf(truth))
  return shuffled(random, titles)
}
