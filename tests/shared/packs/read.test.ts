import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readWords, writeWords } from '../../../shared/packs/read'

const brief = (text, file) =>
  readWords(text, file).words.map(({ ko, category, aliases }) => [ko, category, ...aliases].join('|'))

it.each([
  'otter\nice lolly\n수달',
  '\r\n otter \r\n\r\nice  lolly\r\n수달\r\nOTTER',
  'otter, ice lolly,수달 ,',
  '1. otter\n2. ice lolly\n- 수달',
  'otter; ice lolly\r수달'.normalize('NFD'),
])('reads the list %j', (text) => expect(brief(text, 'list.txt')).toEqual(['otter|', 'ice lolly|', '수달|']))

it('takes a header’s name as a word, in a list', () => {
  expect(brief('word\nEnglish\ntopic\n영어')).toHaveLength(4)
  expect(brief('국어\n영어\n수학', 'subjects.csv')).toHaveLength(3)
})

it.each([
  ['a.csv', 'word,category,aliases\notter,Animals,"sea otter, 수달"\nkite,Toys,'],
  ['a.CSV', 'Week 3;;\n;;\nALIASES;Word;Category\nsea otter/수달;otter;Animals\n;;\n;kite;Toys\n'],
  ['a.csv', 'sep=;\r\n번호;분류;제시어;별칭\r\n1;Animals;otter;sea otter, 수달\r\n2;Toys;kite;'],
  ['a.csv', 'otter,Animals,sea otter,수달\nkite,Toys'],
  ['a.csv', ',otter,Animals,sea otter,수달\n,kite,Toys'],
  ['a.csv', 'word,category,aliases\notter,Animals,sea otter,수달\nword,category,aliases\nkite,Toys'],
  ['a.tsv', 'otter\tAnimals\tsea otter, 수달\nkite\tToys\t'],
  ['', 'otter\tAnimals\tsea otter, 수달\nkite\tToys'],
  ['a.txt', '단어,분류,별칭\notter,Animals,sea otter/수달\nkite,Toys'],
])('reads the table %s %j', (file, text) =>
  expect(brief(text, file)).toEqual(['otter|Animals|sea otter|수달', 'kite|Toys']),
)

it('takes a word in both languages, or in either', () => {
  const { words } = readWords('English,한국어\notter,수달\nkite,\n,연못')
  expect(words.map(({ ko, en }) => `${ko} ${en}`)).toEqual(['수달 otter', 'kite kite', '연못 연못'])
})

it('reports each bad row by its number, and keeps the rest', () => {
  const { words, skipped } = readWords(`word,category\n,Toys\nkite,Toys\n\n${'x'.repeat(41)},Toys\n???,Toys`, 'a.csv')
  expect([words.length, ...skipped.map(({ row, cause }) => `${row} ${cause}`)]).toEqual([
    1,
    '2 noWord',
    '5 tooLong',
    '6 noLetters',
  ])
})

const numbered = (count) => Array.from({ length: count }, (_, index) => `word ${index}`).join('\n')

it('holds 10,000 words and no more', () => {
  expect([readWords(numbered(10_000)).words.length, readWords(numbered(10_001)).cause]).toEqual([10_000, 'tooMany'])
})

it('writes words for editing so that they read back the same', () => {
  const cell = fc.constantFrom(
    'kite',
    'a, b',
    'say "hi"',
    '수달',
    'word',
    '영어',
    '1. one',
    'x;y',
    'p|q',
    'a - b',
    '["c"]',
    '#deck:d',
    'Unit 1',
    'e:',
  )
  const word = fc.record({
    ko: cell,
    en: cell,
    category: fc.oneof(fc.constant(''), cell),
    aliases: fc.subarray(['yak', '연']),
  })
  const words = fc.uniqueArray(
    fc.oneof(
      word,
      cell.map((text) => ({ ko: text, en: text, category: '', aliases: [] })),
    ),
    { minLength: 1, selector: ({ ko }) => ko },
  )
  fc.assert(
    fc.property(words, (each) => void expect(readWords(writeWords(each)).words).toEqual(each)),
    { seed: 6, numRuns: 300 },
  )
})

it.each([
  ['', 'Week 3 words:\n① otter\n(2) kite\n3.moat'],
  ['', '1\totter\n2\tkite\n3\tmoat'],
  ['', '번호\t영단어\t비고\n1\totter\t숙제\n2\tkite\t\n3\tmoat\t'],
  ['a.csv', 'otter,kite,moat,otter,kite\n'],
])('takes only the words of the worksheet %s %j', (file, text) =>
  expect(brief(text, file)).toEqual(['otter|', 'kite|', 'moat|']),
)
