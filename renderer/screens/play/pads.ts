import { assemble, removeLastCharacter } from 'es-hangul'
import { graphemesOf } from '../../../shared/text'

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

/** Each pad's keys, in two groups that differ in colour. */
export const PADS = {
  hangul: ['ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉ', 'ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖㅘㅙㅚㅝㅞㅟㅢ'],
  latin: [UPPER, UPPER.toLowerCase()],
  digits: ['1234567890', '.-_!?'],
} as const

export type Pad = keyof typeof PADS

const isHangul = (letter: string): boolean => /^[ㄱ-ㅣ가-힣]$/.test(letter)

function changeLast(text: string, change: (last: string) => string): string {
  const letters = graphemesOf(text)
  const last = letters.pop() ?? ''
  return letters.join('') + change(last)
}

/** Hangul joins the syllable before it, as on a Korean keyboard: 한 and ㅏ make 하나. */
export function withKey(text: string, key: string): string {
  return changeLast(text, (last) => (isHangul(last) && isHangul(key) ? assemble([last, key]) : last + key))
}

/** A syllable comes apart as it was put together, so a slip costs one key. */
export function withBackspace(text: string): string {
  return changeLast(text, (last) => (isHangul(last) ? removeLastCharacter(last) : ''))
}
