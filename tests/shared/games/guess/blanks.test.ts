import { expect, it } from 'vitest'
import { blanksOf, openedBy, openingsOf } from '../../../../shared/games/guess/blanks'
import { seededRandom } from '../../../../shared/random'
import { WORDS } from '../../../../shared/words/built-in'

it.each([
  ['ice cream', [], '___ _____'],
  ['t-shirt', [0, 3], 't-_h___'],
  ['고양이', [1], '_ㅇ_'],
  ['까치 둥지', [0, 4], 'ㄲ_ _ㅈ'],
  ['🐈', [], '_'],
])('shows %s with %j open as %s', (word, open, blanks) => expect(blanksOf(word, open)).toBe(blanks))

it('never opens more than half of any word', () => {
  const random = seededRandom('blanks')
  const letters = (text) => text.replace(/[^\p{L}]/gu, '').length
  const tooOpen = WORDS.flatMap(({ ko, en }) => [ko, en]).filter(
    (word) => 2 * letters(blanksOf(word, openedBy(openingsOf(word, random), 3))) > letters(word),
  )
  expect(tooOpen).toEqual([])
})
