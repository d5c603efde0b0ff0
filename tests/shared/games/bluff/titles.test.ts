import { expect, it } from 'vitest'
import { gistOf, isTheTruth, listTitles, plain } from '../../../../shared/games/bluff/titles'
import { MAX_ANSWER_LENGTH } from '../../../../shared/protocol/limits'
import { seededRandom } from '../../../../shared/random'
import { PROMPTS } from '../../../../shared/words/prompts'
import { seeds } from '../../../support/match'

const [prompt, ...decoys] = PROMPTS
const isKorean = ({ text }) => /[가-힣]/.test(text)
const listsOf = (texts, truth = prompt) =>
  seeds(600).map((seed) => {
    const fakes = texts.map((text, index) => ({ by: `p${index}`, text }))
    return listTitles({ prompt: truth, fakes, decoys: [...decoys], language: 'en' }, seededRandom(seed))
  })

it('has at least 400 prompts, all different, and none longer than a fake may be', () => {
  for (const language of ['ko', 'en']) {
    const texts = PROMPTS.map((each) => each[language])
    expect(new Set(texts.map(gistOf)).size).toBe(PROMPTS.length)
    expect(
      texts.filter((text) => text.length > MAX_ANSWER_LENGTH || isKorean({ text }) !== (language === 'ko')),
    ).toEqual([])
  }
  expect(PROMPTS.length).toBeGreaterThanOrEqual(400)
})

it.each([
  ['A Cat’s "Big" Day!!', 'cats big day'],
  ['the   end...', 'end'],
  ['고양이~~♥️ 최고?', '고양이 최고'],
  ['a', 'a'],
])('shows %s as %s', (text, shown) => expect(plain(text)).toBe(shown))

it.each([
  ['CAT at a dentist', true],
  ['a cat at the dentsit', false],
  ['cats at the dentist', true],
  ['치과에간 고양이!', true],
  ['a dog at the dentist', false],
])('takes %s for the truth: %s', (text, isIt) => expect(isTheTruth(text, prompt)).toBe(isIt))

it('puts the truth at every place about as often', () => {
  const places = listsOf(['one', 'two', 'three']).map((titles) => titles.findIndex(({ isTruth }) => isTruth))
  for (const place of [0, 1, 2, 3])
    expect(Math.abs(places.filter((each) => each === place).length - 150)).toBeLessThan(40)
})

it('leaves the one Korean writer no likelier to find the truth in Korean than by chance', () => {
  const lists = listsOf(['하나', 'two', 'three', 'four'])
  const inKorean = lists.filter((titles) => titles.some((title) => title.isTruth && isKorean(title)))
  expect(Math.abs(inKorean.length - 150)).toBeLessThan(40)
  expect(new Set(lists.map((titles) => `${titles.filter(isKorean).length} of ${titles.length}`))).toEqual(
    new Set(['2 of 6']),
  )
})

it('does not leave a pack’s word alone in its language', () => {
  const [titles] = listsOf(['one', 'two'], { ...prompt, en: prompt.ko })
  expect(titles.filter(isKorean)).toHaveLength(2)
})
