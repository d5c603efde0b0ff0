import { describe, expect, it } from 'vitest'
import { isRightGuess, mentions } from '../../../shared/words/spelling'
import { WORDS } from '../../../shared/words/built-in'

const iceCream = { ko: '아이스크림', en: 'ice cream', aliases: ['gelato'] }
const cafe = { ko: '카페', en: 'café', aliases: [] }
const ant = { ko: '개미', en: 'ant', aliases: [] }
const sun = { ko: '해', en: 'sun', aliases: [] }

describe('a guess', () => {
  it.each([
    'ICE CREAM',
    'icecream',
    ' ice-cream! ',
    '아이스 크림',
    '아이스크림'.normalize('NFD'),
    'Gélato',
    'ｉｃｅｃｒｅａｍ',
  ])('%j is right', (guess) => {
    expect(isRightGuess(guess, iceCream)).toBe(true)
  })

  it.each(['', '?', 'ice', 'ice cream or cake', '아이스'])('%j is wrong', (guess) => {
    expect(isRightGuess(guess, iceCream)).toBe(false)
  })

  it.each([
    ['tacos', 'taco'],
    ['tomatoes', 'tomato'],
    ['Foxes', 'fox'],
    ['strawberries', 'strawberry'],
    ['monkeys', 'monkey'],
    ['goggle', 'goggles'],
  ])('%j counts for %j, and is withheld from the chat', (typed, en) => {
    const word = { ko: '낱말', en, aliases: [] }
    expect([isRightGuess(typed, word), mentions(`a ${typed}`, word)]).toEqual([true, true])
  })

  it('needs no accent', () => {
    expect(isRightGuess('cafe', cafe)).toBe(true)
  })

  it('must get every part of a Korean syllable right', () => {
    expect(isRightGuess('개민', ant)).toBe(false)
  })
})

describe('a chat line', () => {
  it.each([
    ['is it ICE CREAM?', iceCream],
    ['myicecreams', iceCream],
    ['그거 아이스 크림이잖아', iceCream],
    ['nice CAFE', cafe],
    ['ants!', ant],
    ['a.n.t', ant],
    ['an ant’s leg', ant],
    ['ant같은데', ant],
    ['왕개미'.normalize('NFD'), ant],
    ['저건 해야', sun],
  ])('%j holds the word', (text, word) => {
    expect(mentions(text, word)).toBe(true)
  })

  it.each([
    ['I want to vote', ant],
    ['an antler', ant],
    ['좀 이상해', sun],
    ['!!!', sun],
  ])('%j does not', (text, word) => {
    expect(mentions(text, word)).toBe(false)
  })

  it('is caught for every form of every built-in word', () => {
    const missed = WORDS.flatMap((word) =>
      [word.ko, word.en, ...word.aliases].filter((form) => !mentions(`hmm ${form}?`, word)),
    )
    expect(missed).toEqual([])
  })
})
