import { expect, it } from 'vitest'
import { isNearMiss } from '../../../shared/words/near-miss'

const CAT = { ko: '고양이', en: 'cat', aliases: ['kitten'] }

it.each(['cot', 'ca', 'caat', 'cta', 'COT!', 'kiten', 'is it a kiten?', '고앙이', '고야이', '거양이', '고양잉'])(
  '“%s” is a near miss',
  (text) => expect(isNearMiss(text, CAT)).toBe(true),
)

it.each(['dog', 'cow', 'what a car that is', '강아지', '고라니', '', '?'])('“%s” is not', (text) =>
  expect(isNearMiss(text, CAT)).toBe(false),
)
