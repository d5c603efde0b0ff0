import { MAX_PACK_FILE_BYTES, MAX_PACK_WORDS } from '../../shared/formats/packs'
import type { SkippedWord, WordsRefusal } from '../../shared/packs/words'
import { MAX_ANSWER_LENGTH } from '../../shared/protocol/limits'

const AS_TEXT = 'Copy its words into the pack editor, or save them as plain text (.txt).'

export function explainWordsRefusal({ cause, row = 0 }: WordsRefusal): string {
  const causes: Record<WordsRefusal['cause'], string> = {
    tooLarge: `The file is too large: the limit is ${MAX_PACK_FILE_BYTES / 1e6} MB.`,
    tooMany: `The file has too many words: a pack holds ${MAX_PACK_WORDS}.`,
    notUtf8:
      'The file is not in the UTF-8 encoding; Korean Excel saves CP949. In Excel, use Save As and choose "CSV UTF-8".',
    damaged: 'The file is damaged or incomplete. Open it in the program that made it, and save it again.',
    locked: 'The file is protected by a password. Save a copy without one.',
    hugeSheet:
      'The workbook is too large once unpacked, or has cells far outside its list. Copy the words to a new one.',
    badJson: 'The file is not valid JSON. Check its commas, quotes and brackets.',
    otherJson: 'The JSON is not a list of words. Give a list of strings, or of objects that have a "word".',
    word: `The file is a Word document. ${AS_TEXT}`,
    rtf: `The file is a rich text (RTF) document. ${AS_TEXT}`,
    hwp: `The file is a Hangul (HWP) document. ${AS_TEXT}`,
    pdf: `The file is a PDF. ${AS_TEXT}`,
    slides: `The file is a PowerPoint presentation. ${AS_TEXT}`,
    markup: `The file is a web page or XML. ${AS_TEXT}`,
    openDocument: 'The file is an OpenDocument file (.ods or .odt). Save it as .xlsx or as plain text (.txt).',
    iWork: 'The file is a Numbers or Pages document. Export it as .xlsx or as plain text (.txt).',
    oldExcel: 'The file is an Excel workbook in the .xls or .xlsb format. Save it as .xlsx.',
    picture: 'The file is a picture (an image), not text. Type its words into the pack editor.',
    media: 'The file is sound or video. Choose a list of words.',
    archive: 'The file is a compressed archive, such as a ZIP. Unpack it, and choose the list inside.',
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
