import { isFilled } from '../files/cells'
import type { FileKind } from '../files/kind'
import { MAX_ALIASES, MAX_PACK_WORDS, type OwnWord } from '../formats/packs'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { fold, tidy } from '../text'
import { isKorean, translationsOf, withoutPartOfSpeech } from './gloss'
import type { Column } from './header'
import type { Table } from './table'

export interface Place {
  row: number
  text: string
}

export interface SkippedWord extends Place {
  cause: 'noWord' | 'tooLong' | 'noLetters'
}

export interface WordsRefusal {
  ok: false
  cause:
    | Exclude<FileKind, 'text' | 'xlsx'>
    | 'tooLarge'
    | 'tooMany'
    | 'hugeSheet'
    | 'unclosedQuote'
    | 'badJson'
    | 'otherJson'
    | 'empty'
  row?: number
}

export interface Words {
  ok: true
  words: OwnWord[]
  /** Each word in the language that its list leads with. */
  headwords: string[]
  skipped: SkippedWord[]
  repeats: Place[]
}

export type WordList = Words | WordsRefusal

/** A word may be given twice, but a file of many times the limit is not worth looking through. */
export const MOST_ROWS = 3 * MAX_PACK_WORDS

export const refuse = (cause: WordsRefusal['cause']): WordsRefusal => ({ ok: false, cause })

interface Entry extends Record<'word' | 'ko' | 'en' | 'category' | 'meaning', string> {
  aliases: string[]
  headword?: string
}

/** A row's entries: one, or one for each of several columns of words. */
function entriesOf(cells: readonly string[], columns: readonly Column[], pair: Table['pair']): Entry[] {
  const under = (wanted: Column): string[] =>
    columns.flatMap((column, at) => (column === wanted && !pair?.includes(at) ? tidy(cells[at] ?? '') || [] : []))
  const [word = '', ...more] = under('word')
  const [ko = '', en = '', category = ''] = [under('ko')[0], under('en')[0], under('category')[0]]
  const aliases = under('aliases').flatMap((cell) => cell.split(/[,;|/，、]/).map(tidy))
  const entry: Entry = { word, ko, en, category, aliases, meaning: under('meaning').join('; ') }
  const others = more.map((other): Entry => ({ word: other, ko: '', en: '', category, aliases: [], meaning: '' }))
  if (!pair) return [entry, ...others]

  const [written = '', gloss = ''] = pair.map((at) => tidy(cells[at] ?? ''))
  const term = withoutPartOfSpeech(written)
  const [translation, ...senses] = translationsOf(term, gloss)
  const plain = word === '' ? others : [{ ...entry, aliases: [], meaning: '' }, ...others]
  if (translation === undefined) return [{ ...entry, word: term, meaning: gloss || entry.meaning }, ...plain]
  const sides = isKorean(term) ? { ko: term, en: translation } : { ko: translation, en: term }
  const allAliases = [...senses.slice(0, MAX_ALIASES), ...aliases]
  return [{ ...entry, ...sides, word: '', aliases: allAliases, headword: term }, ...plain]
}

function wordOf({ word, category, meaning, ...entry }: Entry): OwnWord | SkippedWord['cause'] {
  const [ko, en] = [entry.ko || word || entry.en, entry.en || word || entry.ko]
  const aliases = [word, ...entry.aliases].filter((alias) => fold(alias) !== '' && alias !== ko && alias !== en)
  if (ko === '') return 'noWord'
  // A longer one could never be typed as a guess.
  if ([ko, en, category, ...aliases].some(({ length }) => length > MAX_ANSWER_LENGTH)) return 'tooLong'
  if (fold(ko) === '' || fold(en) === '') return 'noLetters'
  return aliases.length > MAX_ALIASES ? 'tooLong' : { ko, en, category, aliases, ...(meaning && { meaning }) }
}

/** Punctuation counts, since "were" is not "we're". So do both languages, since 배 is a pear and a ship. */
const spellingOf = ({ ko, en }: OwnWord): string =>
  `${ko}\n${en}`.toLowerCase().replaceAll(' ', '').replaceAll('’', "'")

/** A table's words, by its own columns or by those that the owner chose. Of a word given twice, the first stands. */
export function wordsOf(
  table: Table,
  columns: readonly Column[] = table.columns,
  earlier: readonly OwnWord[] = [],
): WordList {
  if (table.rows.length > MOST_ROWS) return refuse('tooMany')
  const pair = table.pair?.every((at) => columns[at] === table.columns[at]) ? table.pair : undefined
  const list: Words = { ok: true, words: [], headwords: [], skipped: [], repeats: [] }
  const seen = new Set(earlier.map(spellingOf))
  for (const { row, cells } of table.rows) {
    // A worksheet numbers its rows before they are filled in.
    if (cells.every((cell, at) => !isFilled(cell) || (columns[at] === 'ignored' && /^\d+\.?$/.test(cell)))) continue
    for (const entry of entriesOf(cells, columns, pair)) {
      const word = wordOf(entry)
      const text = (entry.headword ?? (entry.ko || entry.word || entry.en)).slice(0, MAX_ANSWER_LENGTH).trim()
      if (typeof word === 'string') list.skipped.push({ row, text, cause: word })
      else if (seen.has(spellingOf(word))) list.repeats.push({ row, text })
      else {
        seen.add(spellingOf(word))
        list.words.push(word)
        list.headwords.push(text)
      }
    }
  }
  if (seen.size > MAX_PACK_WORDS) return refuse('tooMany')
  return list.words.length + list.skipped.length + list.repeats.length > 0 ? list : refuse('empty')
}
