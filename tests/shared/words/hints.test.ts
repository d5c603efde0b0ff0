import { expect, it } from 'vitest'
import { WORDS } from '../../../shared/words/built-in'
import { wordPool } from '../../../shared/words/pool'
import { fold } from '../../../shared/text'

/** The hints of a pack as it may have been stored: each row is a word, its category and its aliases. */
function hints(name, ...rows) {
  const words = rows.map((row) => {
    const [word, category = '', ...aliases] = row.split('|')
    return { ko: word, en: word, category, aliases }
  })
  const pool = wordPool({ categories: [], packs: ['own'] }, [], [{ id: 'own', name, words }])
  return pool.map(({ categoryName }) => categoryName?.en ?? null)
}

it('gives no built-in word a hint that holds it or any of its aliases, in either language', () => {
  const holds = ({ ko, en, aliases, categoryName }) =>
    [ko, en, ...aliases].some((form) => fold(categoryName.ko + categoryName.en).includes(fold(form)))
  expect(WORDS.filter(holds)).toEqual([])
})

it.each([
  ['its Korean', ['apple|사과', 'train|기차', 'umbrella|우산']],
  ['its English', ['쿼카|quokka']],
  ['a translation that two words share', ['couch|긴 의자', 'settee|긴 의자', 'gecko|게코', 'quoll|쿠올', 'dingo|딩고']],
  ['its English, beside another language in the same letters', ['manzana|apple', 'tren|train', 'aprender|learn']],
  ['its Spanish', ['dog|perro', 'cat|gato']],
  ['its German', ['dog|Hund', 'cat|Katze', 'house|Haus', 'tree|Baum']],
  ['its definition', ['volcano|a mountain that erupts']],
  ['its own alias', ['quokka|Setonix|setonix']],
  ['its plural', ['quokka|Quokkas', 'wallaby|Quokkas']],
  ['a phrase with its translation', ['apple|사과 같은 것', 'quince|사과 같은 것']],
  ['one of a long deck of cards', Array.from({ length: 12 }, (_, index) => `front${index}x|back${index}y`)],
])('gives the pack’s name in place of a category that is %s', (_, rows) => {
  expect(hints('Week 3', ...rows)).toEqual(rows.map(() => 'Week 3'))
})

it('keeps real categories, in either language and however few words they have', () => {
  expect(hints('Week 3', 'stapler|Office', 'café|Places', 'ant|Plants and bugs')).toEqual([
    'Office',
    'Places',
    'Plants and bugs',
  ])
  expect(hints('Week 3', 'apple|과일', 'pear|과일', 'bus|탈것', 'train|탈것')).toEqual(['과일', '과일', '탈것', '탈것'])
})

it('gives no hint where the pack’s name holds a word, and none to the words that would share it', () => {
  expect(hints('Quokka and friends', 'quokka', 'wallaby', 'kite|Toys')).toEqual([null, null, 'Toys'])
  expect(hints('사과 단원', 'apple')).toEqual([null])
})
