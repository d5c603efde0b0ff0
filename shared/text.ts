/** Accents on Latin letters only: Hangul's decomposed parts are letters, and stay. */
const LATIN_ACCENTS = /[\u0300-\u036f]/g
/** The Hangul fillers count as letters, yet show nothing. */
const NOT_SPELLING = /[^\p{L}\p{N}]|[\u115f\u1160\u3164\uffa0]/gu

/** Text reduced to its spelling: case, spaces, punctuation, Latin accents and Unicode form are gone. */
export function fold(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(LATIN_ACCENTS, '').replace(NOT_SPELLING, '').normalize('NFC')
}

/** Controls, lone surrogates, direction overrides, and characters that pass for text while showing nothing. */
const UNSEEN = /[\p{Cc}\p{Cs}\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\uffa0]/gu
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u

/** More than any language puts on one letter. They would climb out of the line, over other people's text. */
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu

export const hasStackedMarks = (text: string): boolean => text.normalize('NFC').search(STACKED_MARKS) >= 0

/** What someone typed, as one composed line. Empty if nothing in it would show. */
export function tidy(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize('NFC')
  return VISIBLE.test(line) ? line.replace(STACKED_MARKS, '$1') : ''
}

/** Slow to make, so it is made once, when first needed. */
let segmenter: Intl.Segmenter | undefined

/** Characters as a reader sees them: a family emoji is one. */
export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}

export function countGraphemes(text: string): number {
  return graphemesOf(text).length
}

/** Text as the eye takes it in: without what does not show, and with full-width or styled letters as plain ones. */
export function asSeen(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Guests have no accounts, so a name is a person, however it was capitalised or typed that evening. */
export const personOf = (name: string): string => asSeen(name).toLowerCase()

/** For one pass over years of rows, in which the same few names and words come again and again. */
export function remembering(change: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>()
  return (text) => {
    let changed = known.get(text)
    if (changed === undefined) known.set(text, (changed = change(text)))
    return changed
  }
}
