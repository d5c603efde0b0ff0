import { CANVAS_SIZE, type Mark } from '../drawing/marks'
import type { Planned } from '../drawing/pacing'
import type { Language } from '../language'
import { pick, type Random } from '../random'
import { fold } from '../text'
import type { Word } from './built-in'
import { colouredPicture } from './colouring'
import { likeliest } from './likeness'
import { PICTURED_WORDS } from './outlines'
import { PROMPTS } from './prompts'
import { mentions } from './spelling'

/** What a computer says that a thing is up to. They are model-written. */
const DOINGS: readonly Record<Language, string>[] = [
  { en: 'late for school', ko: '학교에 늦은' },
  { en: 'on holiday', ko: '휴가를 떠난' },
  { en: 'feeling very shy', ko: '몹시 수줍은' },
  { en: 'in disguise', ko: '변장한' },
  { en: 'learning to dance', ko: '춤을 배우는' },
  { en: 'with no friends', ko: '친구가 없는' },
  { en: 'lost in space', ko: '우주에서 길을 잃은' },
  { en: 'having a bad day', ko: '운이 없는' },
  { en: 'waiting for the bus', ko: '버스를 기다리는' },
  { en: 'that ate too much', ko: '너무 많이 먹은' },
  { en: 'afraid of the dark', ko: '어둠을 무서워하는' },
  { en: 'at a birthday party', ko: '생일 파티에 간' },
  { en: 'taking a nap', ko: '낮잠 자는' },
  { en: 'falling in love', ko: '사랑에 빠진' },
  { en: 'trying to fly', ko: '날아 보려는' },
  { en: 'that won first prize', ko: '일 등을 한' },
  { en: 'made of jelly', ko: '젤리로 만든' },
  { en: 'running away from home', ko: '집을 나온' },
  { en: 'telling a secret', ko: '비밀을 말하는' },
  { en: 'with a cold', ko: '감기에 걸린' },
]

/** The things in a text that a computer has pictures of. Longer names come first, and hide the names within them. */
export function thingsIn(text: string): Word[] {
  const letters = fold(text)
  const nameOf = ({ ko, en }: Word): string => [ko, en].map(fold).find((name) => letters.includes(name)) ?? ''
  const things = PICTURED_WORDS.filter((word) => nameOf(word) !== '' && mentions(text, { ...word, aliases: [] }))
  return things
    .sort((a, b) => nameOf(b).length - nameOf(a).length)
    .filter((word, index) => !things.slice(0, index).some((longer) => nameOf(longer).includes(nameOf(word))))
}

let pictured: Word[] | undefined

/** The prompts that a computer can draw, whichever language it reads them in. */
export const picturedPrompts = (): Word[] =>
  (pictured ??= PROMPTS.filter(({ ko, en }) => thingsIn(en).some((word) => ko.includes(word.ko))))

/** Shrunk towards the top left corner, and then moved. */
export function placed(marks: readonly Planned[], scale: number, right: number, down: number): Planned[] {
  const onCanvas = (value: number): number => Math.min(CANVAS_SIZE, Math.max(0, Math.round(value)))
  return marks.map((mark) => ({
    ...mark,
    points: mark.points.map((value, index) => onCanvas(value * scale + (index % 2 ? down : right))),
  }))
}

/** A computer's picture of a sentence: up to two of its things or, if it knows none, anything. */
export function sceneOf(text: string, random: Random): Planned[] {
  const [first = pick(random, PICTURED_WORDS), second] = thingsIn(text)
  if (!second) return colouredPicture(first, random)
  return [
    ...placed(colouredPicture(first, random), 0.6, 10, 380),
    ...placed(colouredPicture(second, random), 0.52, 470, 30),
  ].map((mark) => (mark.width ? { ...mark, width: 14 } : mark))
}

/** What a computer takes a picture for. */
export const thingSeen = (marks: readonly Mark[], random: Random): Word =>
  likeliest(marks, PICTURED_WORDS, random) ?? pick(random, PICTURED_WORDS)

export function sentenceAbout(thing: Word, language: Language, random: Random): string {
  const doing = pick(random, DOINGS)[language]
  return language === 'ko' ? `${doing} ${thing.ko}` : `${thing.en} ${doing}`
}
