import { expect, it } from 'vitest'
import { dailySeed, dayBefore, dayOf, streakOf } from '../../../shared/solo/daily'
import { GAME_IDS } from '../../../shared/solo/rules'

it('deals the same boards on every machine and in every release', () => {
  expect(['2027-01-01', '2027-01-02'].flatMap((day) => GAME_IDS.map((game) => dailySeed(game, day))))
    .toMatchInlineSnapshot(`
    [
      "x0exhl",
      "y5ftzp",
      "79h5sd",
      "0lmbov",
      "4t8u55",
      "6y4ok6",
    ]
  `)
})

it('turns over at local midnight', () => {
  expect([dayOf(new Date(2027, 2, 9, 23, 59, 59)), dayOf(new Date(2027, 2, 10))]).toEqual(['2027-03-09', '2027-03-10'])
})

it('steps back as the calendar does, through a leap year and a century’s end', () => {
  const dayAt = (index) => new Date(Date.UTC(2095, 0, 1 + index)).toISOString().slice(0, 10)
  for (let index = 0; index < 2500; index++) expect(dayBefore(dayAt(index + 1))).toBe(dayAt(index))
})

it('counts a streak of boards played on their own day, which today does not break', () => {
  const on = (day, onTheDay = true) => ({ day, game: '2048', onTheDay, score: 4 })
  const attempts = [on('2026-12-29'), on('2026-12-30', false), on('2026-12-31'), on('2027-01-01'), on('2027-01-01')]
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(attempts, today))).toEqual([2, 2, 0])
})
