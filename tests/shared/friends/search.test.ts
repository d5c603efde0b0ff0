import { expect, it } from 'vitest'
import { headingOf, searchFriends, sortFriends } from '../../../shared/friends/search'

const friend = (name, more) => ({ name, nickname: '', phones: [], ...more })
const names = (friends) => friends.map(({ name }) => name)

it.each([
  ['en', ['Room 2', 'room 10', 'Zoe', '가온', '까치', '나래']],
  ['ko', ['가온', '까치', '나래', 'Room 2', 'room 10', 'Zoe']],
])('sorts as a reader of %s would', (language, expected) => {
  const mixed = ['나래', 'Zoe', 'room 10', '까치', 'Room 2', '가온'].map(friend)
  expect(names(sortFriends(mixed, language))).toEqual(expected)
})

it('files a name under its first letter', () => {
  expect(['홍길동', 'émile', '119', '😀'].map(headingOf)).toEqual(['ㅎ', 'E', '#', '#'])
})

const BOOK = [
  friend('홍길동', { phones: ['010-0000-1234'] }),
  friend('한 글'),
  friend('강산'),
  friend('가나'),
  friend('Émile Example', { nickname: '밀리' }),
  friend('Mum ❤'),
]

it.each([
  ['ㅎㄱㄷ', ['홍길동']],
  ['ㅎㄱ', ['홍길동', '한 글']],
  ['ㄱㄷ', ['홍길동']],
  ['ㄴㄱ', []],
  ['ㄳ', ['강산']],
  ['호', ['홍길동']],
  ['홍ㄱ', ['홍길동']],
  ['홍ㄱㄷ', ['홍길동']],
  ['ㅎ길ㄷ', ['홍길동']],
  ['간', ['가나']],
  ['한글'.normalize('NFD'), ['한 글']],
  ['EMILE ex', ['Émile Example']],
  ['ㅁㄹ', ['Émile Example']],
  ['0000 12', ['홍길동']],
  ['+82 10 0000 1234', ['홍길동']],
  ['❤', ['Mum ❤']],
  ['.*', []],
])('finds for %s: %j', (query, expected) => expect(names(searchFriends(BOOK, query))).toEqual(expected))
