import BadWords from 'badwords-ko'
import { check } from 'korcen/dist/checkBadLang.js'
import { englishDataset, englishRecommendedTransformers, parseRawPattern, DataSet, RegExpMatcher } from 'obscenity'
import type { Pack } from '../formats/packs'
import { fold } from '../text'
import { WORDS } from './built-in'
import { MORE_ENGLISH, MORE_KOREAN, ORDINARY_ENGLISH, ordinaryKorean } from './lists/decency'
import { inflections } from './spelling'

/** No foul word that is spelled in pieces is longer. */
const LONGEST_SPELLED = 14
/** Between Korean words. `korcen` would read across a space, and takes most punctuation for a letter. */
const GAP = '_'
const HANGUL = '\\p{Script=Hangul}'
const WEDGED = new RegExp(`(?<=${HANGUL})[^\\s${HANGUL}]{1,3}(?=${HANGUL})`, 'gu')
const KOREAN_WORDS = new RegExp(`[${HANGUL}🖕]+`, 'gu')

const dataset = new DataSet<unknown>().addAll(englishDataset)
for (const each of MORE_ENGLISH) dataset.addPhrase((phrase) => phrase.addPattern(parseRawPattern(each)))
const english = new RegExpMatcher({ ...dataset.build(), ...englishRecommendedTransformers })
const badWords = new BadWords()
const ORDINARY_KOREAN = ordinaryKorean(WORDS.flatMap(({ category, ko }) => (category === 'animals' ? ko : [])))

/** Every run of neighbouring pieces, put together, one to a line: "s h i t" and "sh.it" both give their word. */
function runsOf(text: string): string {
  const pieces = text.split(/[\s._,/~-]+/)
  const runs = new Set<string>()
  for (const [start, first] of pieces.entries()) {
    let run = first
    for (const piece of pieces.slice(start + 1, start + LONGEST_SPELLED))
      if ((run += piece).length <= LONGEST_SPELLED) runs.add(run)
  }
  return `\n${[...runs].join('\n')}\n`
}

function isFoulEnglish(typed: string): boolean {
  const text = typed.replace(ORDINARY_ENGLISH, '#')
  if (english.hasMatch(text)) return true
  const runs = runsOf(text.replace(/[!?]+(?=\s|$)/g, ''))
  // Only a whole run counts, or "push it" would.
  return english
    .getAllMatches(runs)
    .some(({ startIndex, endIndex }) => /^\n\n$/.test(runs.charAt(startIndex - 1) + runs.charAt(endIndex + 1)))
}

function isFoulKorean(typed: string): boolean {
  const unwedged = typed.replace(WEDGED, '')
  // A lone syllable goes with what follows it, as in "시 발".
  const closedUp = unwedged.replace(/(?<=(?:^|\s)\S)\s+/g, '')
  return [...new Set([unwedged, closedUp])].some((variant) => {
    const words = variant.replace(ORDINARY_KOREAN, GAP).match(KOREAN_WORDS)?.join(GAP)
    return words !== undefined && (MORE_KOREAN.test(words) || check(words) || badWords.isProfane(words))
  })
}

function hasFoulWord(text: string): boolean {
  const seen = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  return isFoulEnglish(seen) || isFoulKorean(seen)
}

/** Each spelling of a pack's words, with its folded form. */
const spellings = new WeakMap<Pack, [string, string][]>()

function spellingsOf(pack: Pack): [string, string][] {
  const known = spellings.get(pack)
  if (known) return known
  const all = new Set(pack.words.flatMap(({ ko, en, aliases }) => [ko, en, ...aliases]))
  const made = Array.from(all, (spelling): [string, string] => [spelling, fold(spelling)])
  spellings.set(pack, made)
  return made
}

/** It finds a word however it is spaced, in the plural, and with a Korean particle, but not inside a longer word. */
function patternOf(folded: string): RegExp {
  const forms = inflections(folded).map((form) => Array.from(form).join('[^\\p{L}\\p{N}]*'))
  return new RegExp(`(?<![\\p{L}\\p{N}])(${forms.join('|')})(?![a-z])`, 'giu')
}

/** Whether a name or a line has swearing, a slur or obscenity in it, in English or Korean. The packs' own words never count. */
export function isFoul(text: string, packs: readonly Pack[] = []): boolean {
  if (!hasFoulWord(text)) return false
  const letters = fold(text)
  const allowed = packs
    .flatMap(spellingsOf)
    .filter(([spelling, folded]) => folded !== '' && letters.includes(folded) && hasFoulWord(spelling))
    .sort(([, a], [, b]) => b.length - a.length)
  if (allowed.length === 0) return true
  if (allowed.some(([, folded]) => folded === letters)) return false
  return hasFoulWord(allowed.reduce((line, [, folded]) => line.replace(patternOf(folded), '#'), text))
}
