import { MAX_ALIASES, MAX_PACK_FILE_BYTES, MAX_PACK_WORDS, type OwnWord } from '../formats/packs'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { fold, tidy } from '../text'
import { rowsOf, type Row } from './rows'

export interface SkippedWord {
  row: number
  text: string
  cause: 'noWord' | 'tooLong' | 'noLetters'
}

export interface WordsRefusal {
  ok: false
  cause: 'tooLarge' | 'tooMany' | 'notUtf8' | 'spreadsheet' | 'unclosedQuote' | 'empty'
  row?: number
}

export type WordList = { ok: true; words: OwnWord[]; skipped: SkippedWord[] } | WordsRefusal

/** A word may be given twice, but a file of many times the limit is not worth looking through. */
const MOST_ROWS = 3 * MAX_PACK_WORDS

export const packNameOf = (fileName: string): string => tidy(fileName.replace(/\.\w+$/, ''))

function wordOf(row: Row): OwnWord | SkippedWord['cause'] {
  const [word = '', korean = '', english = '', category = ''] = [row.word, row.ko, row.en, row.category].map(
    (cell = '') => tidy(cell),
  )
  const [ko, en] = [korean || word || english, english || word || korean]
  const aliases = [word, ...(row.aliases ?? '').split(/[,;|/，、]/).map(tidy)].filter(
    (alias) => fold(alias) !== '' && alias !== ko && alias !== en,
  )
  if (ko === '') return 'noWord'
  // A longer one could never be typed as a guess.
  if ([ko, en, category, ...aliases].some(({ length }) => length > MAX_ANSWER_LENGTH)) return 'tooLong'
  if (fold(ko) === '' || fold(en) === '') return 'noLetters'
  return aliases.length > MAX_ALIASES ? 'tooLong' : { ko, en, category, aliases }
}

/** The one reader of own words, typed, pasted or from a file. Of a word given twice, the first stands. */
export function readWords(text: string, fileName = ''): WordList {
  if (text.length > MAX_PACK_FILE_BYTES) return { ok: false, cause: 'tooLarge' }
  const rows = rowsOf(text, /\.[ct]sv$/i.test(fileName))
  if (!Array.isArray(rows)) return { ok: false, cause: 'unclosedQuote', row: rows.unclosedAt }
  if (rows.length > MOST_ROWS) return { ok: false, cause: 'tooMany' }
  const words = new Map<string, OwnWord>()
  const skipped: SkippedWord[] = []
  for (const row of rows) {
    const word = wordOf(row)
    if (typeof word === 'string') {
      const text = tidy((row.word ?? row.ko ?? '').slice(0, MAX_ANSWER_LENGTH))
      skipped.push({ row: row.row, text, cause: word })
    } else if (!words.has(fold(word.ko))) words.set(fold(word.ko), word)
  }
  if (words.size > MAX_PACK_WORDS) return { ok: false, cause: 'tooMany' }
  return words.size + skipped.length > 0
    ? { ok: true, words: [...words.values()], skipped }
    : { ok: false, cause: 'empty' }
}

/** `text` is the file decoded as UTF-8, which marks whatever was not. */
export function readWordsFile(text: string, byteCount: number, fileName: string): WordList {
  if (byteCount > MAX_PACK_FILE_BYTES) return { ok: false, cause: 'tooLarge' }
  if (/\.(xlsx?|numbers|ods)$/i.test(fileName)) return { ok: false, cause: 'spreadsheet' }
  return /[\ufffd\0]/.test(text) ? { ok: false, cause: 'notUtf8' } : readWords(text, fileName)
}

/** Text that reads back as the same words, for editing them. */
export function writeWords(words: readonly OwnWord[]): string {
  const isBilingual = words.some(({ ko, en }) => ko !== en)
  const plain = words.map(({ ko }) => ko).join('\n')
  const readBack = readWords(plain)
  if (words.length === 0) return ''
  if (readBack.ok && JSON.stringify(readBack.words) === JSON.stringify(words)) return plain
  const quoted = (cell: string): string => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
  const rows = words.map(({ ko, en, category, aliases }) => [
    ko,
    ...(isBilingual ? [en] : []),
    category,
    aliases.join('/'),
  ])
  return [[...(isBilingual ? ['korean', 'english'] : ['word']), 'category', 'aliases'], ...rows]
    .map((cells) => cells.map(quoted).join(','))
    .join('\n')
}
