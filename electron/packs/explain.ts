import { MAX_PACK_FILE_BYTES, MAX_PACK_WORDS } from '../../shared/formats/packs'
import type { SkippedWord, WordsRefusal } from '../../shared/packs/read'
import { MAX_ANSWER_LENGTH } from '../../shared/protocol/limits'

export function explainWordsRefusal({ cause, row = 0 }: WordsRefusal): string {
  const causes: Record<WordsRefusal['cause'], string> = {
    tooLarge: `The file is too large: the limit is ${MAX_PACK_FILE_BYTES / 1e6} MB.`,
    tooMany: `The file has too many words: a pack holds ${MAX_PACK_WORDS}.`,
    notUtf8:
      'The file is not in the UTF-8 encoding; Korean Excel saves CP949. In Excel, use Save As and choose "CSV UTF-8".',
    spreadsheet: 'The file is a spreadsheet. Save it as "CSV UTF-8".',
    unclosedQuote: `Row ${row} opens a quotation mark that is never closed.`,
    empty: 'The file has no words in it.',
  }
  return causes[cause]
}

export function explainSkippedWord({ row, text, cause }: SkippedWord): { where: string; why: string } {
  const causes: Record<SkippedWord['cause'], string> = {
    noWord: 'Its word is missing.',
    tooLong: `A word, category or alias is over ${MAX_ANSWER_LENGTH} characters, or it has too many aliases.`,
    noLetters: 'It has no letter or digit that could be typed as a guess.',
  }
  return { where: text === '' ? `row ${row}` : `row ${row} (${text})`, why: causes[cause] }
}
