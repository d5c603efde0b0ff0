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

const NUMBERS = [
  friend('abroad', { phones: ['+82 10-1234-5678'] }),
  friend('home', { phones: ['010-1234-9999'] }),
  friend('both', { phones: ['+82 (0)10 1234 0000'] }),
  friend('Seoul', { phones: ['0082-2-555-0100'] }),
  friend('London', { phones: ['+44 20 7946 0018'] }),
  friend('Washington', { phones: ['(202) 555-0101'] }),
]

it.each([
  ['010-1234', ['abroad', 'home', 'both']],
  ['010', ['abroad', 'home', 'both', 'Seoul', 'Washington']],
  ['010-1234-5', ['abroad']],
  ['+82 10-1234', ['abroad', 'home', 'both']],
  ['+82 010 1234 9', ['home']],
  ['82 10 1234', ['abroad', 'home', 'both']],
  ['\u202a０１０‑１２３４‑５\u202c', ['abroad']],
  ['02-555', ['Seoul', 'Washington']],
  ['020 7946', ['London']],
  ['+1 202 555', ['Washington']],
  ['+44 10 1234 5', []],
])('finds the number %s with a calling code or without', (query, expected) =>
  expect(names(searchFriends(NUMBERS, query))).toEqual(expected),
)
