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

/** What someone typed, as one composed line. Empty if nothing in it would show. */
export function tidy(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize('NFC')
  return VISIBLE.test(line) ? line : ''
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

/** Guests have no accounts, so a name is a person, however it was capitalised that evening. */
export const personOf = (name: string): string => name.toLowerCase()
