import { describe, expect, it } from 'vitest'
import { preferredLanguage } from '../../shared/language'
import { countGraphemes, personOf, tidy } from '../../shared/text'

describe('typed text', () => {
  it.each([
    ['  Mina \n Kim\t', 'Mina Kim'],
    ['하나'.normalize('NFD'), '하나'],
    ['ㅋㅋ', 'ㅋㅋ'],
    ['a\u202eb\u0000c', 'abc'],
    ['<b>&amp;</b>', '<b>&amp;</b>'],
    ['👨‍👩‍👧', '👨‍👩‍👧'],
  ])('%j is kept as %j', (typed, kept) => {
    expect(tidy(typed)).toBe(kept)
  })

  it.each(['', '   ', '\u3164', '\u200d\ufe0f', '\u2800', '\ud800'])('%j is blank', (typed) => {
    expect(tidy(typed)).toBe('')
  })

  it('is counted as a reader would', () => {
    expect(countGraphemes('👨‍👩‍👧한e\u0301')).toBe(3)
  })
})

describe('the system language', () => {
  it.each([
    [['ko-KR', 'en-US'], 'ko'],
    [['en-GB', 'ko'], 'en'],
    [['ja-JP', 'KO'], 'ko'],
    [['kok-IN'], 'en'],
    [[], 'en'],
  ])('%j gives %s', (tags, language) => {
    expect(preferredLanguage(tags)).toBe(language)
  })
})

it('trims a pile of accents that would climb out of its line', () => {
  expect(tidy(`x${'\u0302'.repeat(36)}y`)).toBe(`x${'\u0302'.repeat(4)}y`)
})

it('takes a name for one person in whatever width or case it was typed', () => {
  expect(new Set(['Mina', 'MINA\ufe0f', 'Ｍｉｎａ'].map(personOf)).size).toBe(1)
})
