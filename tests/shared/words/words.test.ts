import { existsSync } from 'node:fs'
import { icons } from 'lucide'
import { describe, expect, it } from 'vitest'
import { CATEGORY_IDS, CATEGORY_NAMES } from '../../../shared/words/categories'
import { WORDS, type Word } from '../../../shared/words/built-in'
import { LANGUAGES } from '../../../shared/language'
import { fold } from '../../../shared/text'

const KEBAB_CASE = /^[a-z0-9]+(-[a-z0-9]+)*$/
const PROPER_NOUNS = ['Earth', 'Saturn', 'UFO', 'Eiffel Tower', 'Statue of Liberty', 'Ferris wheel', 'Santa Claus']
/** Chat containing a form of the secret word is withheld, so these would swallow innocent messages. */
const CHAT_WORDS = 'can top go like well it is be do so no ok yes see look pick die sweet cool nice home 이 나 너 네 왜'

const formsOf = (word: Word) => [word.ko, word.en, ...word.aliases].map(fold)
const repeated = (values: readonly string[]) => values.filter((value, index) => values.indexOf(value) !== index)
const iconsOf = (words: readonly Word[]) => words.flatMap((word) => word.icon ?? [])
const pascalCase = (name: string) => name.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase())

describe('the categories', () => {
  it('are sixteen distinct ones, animals and food among them', () => {
    expect(CATEGORY_IDS).toHaveLength(16)
    expect(repeated(CATEGORY_IDS)).toEqual([])
    expect(CATEGORY_IDS).toEqual(expect.arrayContaining(['animals', 'food']))
  })

  it.each(CATEGORY_IDS)('give %s a short name in both languages', (category) => {
    expect(CATEGORY_NAMES[category].en).toMatch(/^[A-Z][a-z &]{1,15}$/)
    expect(fold(CATEGORY_NAMES[category].ko)).toMatch(/^[가-힣]{1,7}$/)
  })
})

describe.each(CATEGORY_IDS)('the %s list', (category) => {
  const words = WORDS.filter((word) => word.category === category)

  it('has at least 36 words, 15 for kids and 8 with icons', () => {
    expect(words.length).toBeGreaterThanOrEqual(36)
    expect(words.filter((word) => word.kids).length).toBeGreaterThanOrEqual(15)
    expect(iconsOf(words).length).toBeGreaterThanOrEqual(8)
  })

  it('never lists the same guess twice, for one word or for two', () => {
    expect(repeated(words.flatMap(formsOf))).toEqual([])
  })
})

describe('the built-in words', () => {
  it('number at least 1,000, with a fifth or more at each level', () => {
    expect(WORDS.length).toBeGreaterThanOrEqual(1000)
    for (const level of [1, 2, 3]) expect(WORDS.filter((word) => word.level === level).length).toBeGreaterThan(200)
  })

  it('have unique kebab-case ids', () => {
    const ids = WORDS.map((word) => word.id)
    expect(ids.filter((id) => !KEBAB_CASE.test(id))).toEqual([])
    expect(repeated(ids)).toEqual([])
  })

  it.each(LANGUAGES)('are all spelt differently in %s', (language) => {
    expect(repeated(WORDS.map((word) => fold(word[language])))).toEqual([])
  })

  it('are at most 8 characters of composed Hangul in Korean', () => {
    expect(WORDS.filter(({ ko }) => ko.length > 8 || !/^[가-힣]+( [가-힣]+)*$/.test(ko))).toEqual([])
  })

  it('are at most 18 Latin characters in English, lower case bar proper nouns', () => {
    const wellSpelt = (en: string) => PROPER_NOUNS.includes(en) || /^[a-z]+([ '-][a-z]+)*$/.test(en)
    expect(WORDS.filter(({ en }) => en.length > 18 || !wellSpelt(en))).toEqual([])
  })

  it('have no alias that is blank, one Latin letter or an everyday chat word', () => {
    const chatWords = CHAT_WORDS.split(' ')
    const aliases = WORDS.flatMap((word) => word.aliases.map(fold))
    expect(aliases.filter((alias) => /^[a-z]?$/.test(alias) || chatWords.includes(alias))).toEqual([])
  })

  it('are mostly, but not all, for kids', () => {
    const share = WORDS.filter((word) => word.kids).length / WORDS.length
    expect(share).toBeGreaterThanOrEqual(0.6)
    expect(share).toBeLessThanOrEqual(0.75)
  })
})

describe('the icons', () => {
  const names = iconsOf(WORDS)

  it('number at least 160, none used twice', () => {
    expect(names.length).toBeGreaterThanOrEqual(160)
    expect(repeated(names)).toEqual([])
  })

  it('all exist in lucide', () => {
    expect(names.filter((name) => !KEBAB_CASE.test(name) || !(pascalCase(name) in icons))).toEqual([])
  })

  it('go by their current names, which are the only ones lucide has a file for', () => {
    const folder = new URL('../../../node_modules/lucide/dist/esm/icons/', import.meta.url)
    expect(names.filter((name) => !existsSync(new URL(`${name}.mjs`, folder)))).toEqual([])
  })
})
