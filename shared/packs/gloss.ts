import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { fold, tidy } from '../text'

/** A gloss is what a list writes beside a word: the same word in the other language, or its meaning. */
export type Glossed = [term: string, gloss: string]

const PART = '(?:n|v|vt|vi|a|adj|adv|prep|noun|verb|adjective|adverb|[명동형부]사?|형용사)'
const PART_OF_SPEECH = new RegExp(`[([]${PART}\\.?[)\\]]|\\b(?:n|v|vt|vi|adj|adv|prep)\\.(?=\\s*[가-힣])`, 'g')
const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g
/** A hyphen needs a space beside it, so that "T-shirt" stays whole, and "10:30" has no gloss. */
const GLOSS_MARK = /\s*(?:[-=]>|[=→⇒—：]|:(?![\d/]))\s*|\s[-–―]+\s*|[-–―]+\s|\s\/\s(?=[가-힣])/
const BRACKETED = /^([^()（]+)[(（]([^()]+)[)）]$/
const LATIN = "[A-Za-z][A-Za-z' .’-]*[a-z]"
const HANGUL = '[가-힣~(][^A-Za-z]*'
const TIGHT = new RegExp(`^(${LATIN})[-–/](${HANGUL})$|^(${HANGUL}?) ?[-–/] ?(${LATIN})$`)
const SPACED = new RegExp(`^(${LATIN}) (${HANGUL})$|^(${HANGUL}) (${LATIN})$`)
const GROUP_NAMES = new RegExp(
  '^((animal|fruit|food|vegetable|place|thing|object|job|sport|toy|colou?r|vehicle|plant|drink|tool|insect)s?|' +
    'transport|nature|clothes|school|office|kitchen|동물|과일|음식|채소|야채|장소|물건|사물|직업|운동|스포츠|장난감|색깔|탈것|교통|교통수단|' +
    '식물|음료|도구|곤충|자연|의류|학용품|가구|악기|날씨|신체|(week|unit|lesson|day)\\d+|\\d+(과|주차?|단원|일차))$',
)

export const isKorean = (text: string): boolean => /\p{Script=Hangul}/u.test(text)

const wordCount = (text: string): number => text.split(' ').length

export const isGroupName = (text: string): boolean => GROUP_NAMES.test(fold(text.slice(0, MAX_ANSWER_LENGTH)))

/** Whether it explains rather than names. Korean says in two words what English says in three. */
export function isSentence(text: string): boolean {
  const most = isKorean(text) || /^(an?|to) /i.test(text) ? 2 : 3
  return text.length > MAX_ANSWER_LENGTH || wordCount(text) > most
}

/** A gloss such as "n. 은행, (강의) 둑" as the answers that it gives. None, unless it translates the term. */
export function translationsOf(term: string, gloss: string): string[] {
  const senses = gloss
    .replace(PART_OF_SPEECH, '')
    .replace(ASIDE, '')
    .split(/[,;/，、]|(?:^|\s)\d[.)]|[①-⑨]/)
    .map(tidy)
    .filter((sense) => sense.length <= MAX_ANSWER_LENGTH * 5 && /\p{L}/u.test(sense))
  const fits = (sense: string): boolean =>
    isKorean(sense) !== isKorean(term) &&
    (!isSentence(sense) || (wordCount(term) > 1 && sense.length <= MAX_ANSWER_LENGTH))
  return /\p{L}/u.test(term) && senses[0] !== undefined && fits(senses[0]) ? senses.filter(fits) : []
}

export const withoutPartOfSpeech = (term: string): string => tidy(term.replace(PART_OF_SPEECH, '')) || term

function sidesBy(pattern: RegExp, line: string): Glossed | null {
  const [term, gloss] = pattern.exec(line)?.slice(1).filter(Boolean) ?? []
  return term && gloss ? [term.trim(), gloss.trim()] : null
}

/** "apple - 사과", "train : 기차", "apple = 사과" or "apple (사과)" as its two sides. */
export function splitGloss(line: string): Glossed | null {
  const mark = GLOSS_MARK.exec(line)
  const [term, gloss] = mark ? [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)] : ['', '']
  if (/\p{L}/u.test(term) && gloss !== '' && term.lastIndexOf('(') <= term.lastIndexOf(')')) {
    // "apple (사과) - a red fruit" has its translation already.
    const inner = sidesBy(BRACKETED, withoutPartOfSpeech(term))
    return inner && !isKorean(inner[0]) && isKorean(inner[1]) && !isKorean(gloss) ? inner : [term, gloss]
  }
  return line.length > MAX_ANSWER_LENGTH * 5 ? null : (sidesBy(BRACKETED, line) ?? sidesBy(TIGHT, line))
}

/** "apple 사과". One such line may be a name, as "iPhone 케이스" is, so only a list of them counts. */
export const splitAtLanguage = (line: string): Glossed | null =>
  line.length > MAX_ANSWER_LENGTH * 2 ? null : sidesBy(SPACED, withoutPartOfSpeech(line))
