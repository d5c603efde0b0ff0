import i18next from 'i18next'
import { expect, it } from 'vitest'
import { SOLO_PARTS } from '../../renderer/catalog'
import { addGameWording, addWording, speak } from '../../renderer/i18n'
import { MAX_DAYS } from '../../shared/games/holymoly/spec'

function flatten(value, key = '') {
  if (typeof value === 'string') return [[key, value]]
  return Object.entries(value).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`))
}

addWording({ en: () => import('../../renderer/i18n/en/owner'), ko: () => import('../../renderer/i18n/ko/owner') })
for (const [game, { wording }] of Object.entries(SOLO_PARTS)) addGameWording(game, wording)
await speak('ko')
await speak('en')

const [en, ko] = ['en', 'ko'].map((language) => new Map(flatten(i18next.getResourceBundle(language, 'translation'))))
const blanks = (text) => text.match(/{{[^}]+}}/g) ?? []

it('has Korean for every English sentence', () => {
  const hasWords = (text) => /[a-z]{3}/i.test(text.replace(/{{[^}]+}}/g, ''))
  expect([...en].filter(([key, text]) => hasWords(text) && !/\p{Script=Hangul}/u.test(ko.get(key)))).toEqual([])
})

it('leaves no blank out of a Korean sentence', () => {
  expect([...en].filter(([key, text]) => blanks(text).some((blank) => !ko.get(key).includes(blank)))).toEqual([])
})

it('names every day a game can have', () => {
  for (const texts of [en, ko]) expect(texts.get(`.holymoly.days.${MAX_DAYS - 1}`)).toBeTruthy()
})

it.each(['$t(close)', '{{name}}', '$& $1', '<b>'])('keeps the name %s as text', (name) => {
  expect(i18next.t('room.named', { name })).toBe(`${name}’s room`)
})
