import Papa from 'papaparse'
import type { OwnWord } from '../formats/packs'
import { tableOfText } from './text'
import { wordsOf, type WordList } from './words'

/** Typed or pasted words, with their columns as they are guessed. */
export function readWords(text: string, fileName = ''): WordList {
  const table = tableOfText(text, fileName)
  return 'cause' in table ? table : wordsOf(table)
}

function valuesOf({ ko, en, category, aliases, meaning = '' }: OwnWord): string[] {
  return [ko, en, category, aliases.join('/'), meaning]
}

/** The plainest text that reads back as the same words, for editing and saving them. */
export function writeWords(words: readonly OwnWord[]): string {
  if (words.length === 0) return ''
  const rows = words.map(valuesOf)
  const width = words.some(({ meaning }) => meaning) ? 5 : 4
  function readsBack(text: string): boolean {
    const list = readWords(text)
    return list.ok && list.skipped.length === 0 && JSON.stringify(list.words.map(valuesOf)) === JSON.stringify(rows)
  }
  function table(header: string[], from: number): string {
    const names = [...header, 'category', 'aliases', 'meaning'].slice(0, width - from)
    return Papa.unparse([names, ...rows.map((cells) => cells.slice(from, width))], { newline: '\n' })
  }
  const simple = words.every(({ ko, en }) => ko === en)
    ? [words.map(({ ko }) => ko).join('\n'), table(['word'], 1)]
    : []
  return simple.find(readsBack) ?? table(['korean', 'english'], 0)
}
