import { expect, it } from 'vitest'
import { rowOf } from '../../shared/formats/results'
import { openOwner } from '../support/arcade'
import { folderWith } from '../support/folders'

function row(day, names, winners, humans, game = 'holymoly') {
  const places = names.map((name) => ({
    id: name,
    name,
    left: false,
    points: Number(winners.includes(name)),
    place: winners.includes(name) ? 1 : 2,
    role: humans.includes(name) ? 'human' : 'ghost',
  }))
  return rowOf({
    id: `m${day}`,
    partyId: 'party',
    game,
    finishedAt: `2027-01-0${day}T00:00:00.000Z`,
    places,
    pictures: [],
  })
}

const ROWS = [
  row(1, ['Joon', 'mina', 'Sol', 'Hana'], ['mina'], ['Sol', 'mina']),
  row(2, ['Joon', 'Mina', 'Sol', 'Hana'], ['Mina', 'Sol'], ['Joon']),
  row(3, ['Joon', 'Sol', 'Hana'], ['Joon'], ['Joon']),
  row(4, ['Joon', 'Hana'], ['Hana'], [], 'race'),
]

async function wins(clearedWins, game = 'holymoly') {
  const { ask } = await openOwner(
    folderWith({ 'results.json': ROWS, 'rankings.json': { entries: [], bin: [], clearedWins } }),
  )
  return (await ask('wins.list', { game, offset: 0, limit: 10 })).people
}

it('counts a game’s wins by name and role, most first, a tie to whoever got there earlier, and lists those with none', async () => {
  expect(await wins([])).toMatchObject([
    { name: 'Mina', games: 2, byRole: { ghost: 1, human: 1 } },
    { name: 'Sol', games: 3, byRole: { ghost: 1 } },
    { name: 'Joon', games: 3, byRole: { human: 1 } },
    { name: 'Hana', wins: 0, place: 4 },
  ])
})

it('counts a cleared name from its later games only, and in that game alone', async () => {
  const cleared = ['MINA', 'Joon', 'Hana'].map((name) => ({ name, game: 'holymoly', at: '2027-01-02T12:00:00.000Z' }))
  expect(await wins(cleared)).toMatchObject([
    { name: 'Sol', games: 3 },
    { name: 'Joon', games: 1 },
    { name: 'Hana', games: 1, wins: 0 },
  ])
  expect(await wins([{ ...cleared[2], at: '2027-02-01T00:00:00.000Z' }], 'race')).toMatchObject([
    { name: 'Hana' },
    { name: 'Joon' },
  ])
})

it('gives nobody a win for a match in which nobody scored', () => {
  const places = ['Joon', 'Sol'].map((name) => ({ id: name, name, left: false, points: 0, place: 1 }))
  expect(rowOf({ places, pictures: [] }).winners).toEqual([])
})
