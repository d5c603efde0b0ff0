import { disassemble } from 'es-hangul'
import { expect, it } from 'vitest'
import { PADS, withBackspace, withKey } from '../../../renderer/screens/play/pads'

const typed = (keys) => Array.from(keys).reduce(withKey, '')

it.each([
  ['ㅎㅏㄴㅏ', '하나'],
  ['ㄷㅏㄹㄱㅣ', '달기'],
  ['ㄱㅘㄴㅇㅜ', '관우'],
  ['Aㅁㅣㄴ 2ㅋㅋ', 'A민 2ㅋㅋ'],
])('makes %s into %s', (keys, name) => {
  expect(typed(keys)).toBe(name)
})

it('can type every one of the 11,172 syllables', () => {
  const keys = PADS.hangul.join('')
  const syllables = Array.from({ length: 11_172 }, (_, index) => String.fromCharCode(0xac00 + index))
  const canType = (syllable) =>
    Array.from(disassemble(syllable)).every((key) => keys.includes(key)) && typed(disassemble(syllable)) === syllable
  expect(syllables.filter((syllable) => !canType(syllable))).toEqual([])
})

it('erases a syllable a letter at a time, and anything else whole', () => {
  expect(['하닭', '하다', '하ㄷ', 'Zoe', '민👍🏽', ''].map(withBackspace)).toEqual(['하달', '하ㄷ', '하', 'Zo', '민', ''])
})
