import { getChoseong } from 'es-hangul'
import { shuffled, type Random } from '../../random'
import { fold, graphemesOf } from '../../text'
import { MAX_HINTS } from './spec'

export const BLANK = '_'
const SYLLABLE = /^[가-힣]$/

/** Spaces and punctuation are shown. A word that is nothing else, such as an emoji, is all hidden. */
const hiddenIn = (word: string): boolean[] => graphemesOf(word).map((each) => fold(each) !== '' || fold(word) === '')

/** The places of the letters that may ever open, in the order in which they do. That is half of them, rounded down. */
export function openingsOf(word: string, random: Random): number[] {
  const places = hiddenIn(word).flatMap((isHidden, place) => (isHidden ? place : []))
  return shuffled(random, places).slice(0, Math.floor(places.length / 2))
}

/** Such as `_a_` for cat, or `_ㅇ_` for 고양이: of a Korean syllable only the initial consonant opens. */
export function blanksOf(word: string, openPlaces: readonly number[]): string {
  const hidden = hiddenIn(word)
  return graphemesOf(word)
    .map((letter, place) => {
      if (!hidden[place]) return letter
      if (!openPlaces.includes(place)) return BLANK
      return SYLLABLE.test(letter) ? getChoseong(letter) : letter
    })
    .join('')
}

export const openedBy = (openings: readonly number[], hintsGiven: number): number[] =>
  openings.slice(0, Math.round((openings.length * hintsGiven) / MAX_HINTS))

/** For a built-in word, each of whose letters is one code unit. */
export function fitsBlanks(word: string, blanks: string): boolean {
  if (word.length !== blanks.length) return false
  const openPlaces = Array.from(blanks).flatMap((letter, place) => (letter === BLANK ? [] : place))
  return blanksOf(word, openPlaces) === blanks
}
