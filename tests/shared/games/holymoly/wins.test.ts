import { expect, it } from 'vitest'
import { countWins } from '../../../../shared/games/holymoly/wins'

function match(day, names, winners, humans) {
  const players = names.map((name) => ({ id: name, name, left: false, place: winners.includes(name) ? 1 : 2 }))
  const result = { ending: 'played', players, sides: null, days: humans.map((humanId) => ({ humanId })) }
  return { finishedAt: `2027-01-0${day}T00:00:00.000Z`, result }
}

const MATCHES = [
  match(1, ['Joon', 'mina', 'Sol', 'Hana'], ['mina'], ['Sol', 'mina']),
  match(2, ['Joon', 'Mina', 'Sol', 'Hana'], ['Mina', 'Sol'], ['Joon']),
  match(3, ['Joon', 'Sol', 'Hana'], ['Joon'], ['Joon']),
]

it('counts wins by name and role, most first, a tie to whoever got there earlier', () => {
  expect(countWins(MATCHES, [])).toEqual([
    { name: 'Mina', games: 2, asGhost: 1, asHuman: 1 },
    { name: 'Sol', games: 3, asGhost: 1, asHuman: 0 },
    { name: 'Joon', games: 3, asGhost: 0, asHuman: 1 },
  ])
})

it('counts a cleared name from its later games only', () => {
  const cleared = ['MINA', 'Joon'].map((name) => ({ name, at: '2027-01-02T12:00:00.000Z' }))
  expect(countWins(MATCHES, cleared).map(({ name, games }) => [name, games])).toEqual([
    ['Sol', 3],
    ['Joon', 1],
  ])
})
