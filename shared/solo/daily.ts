import type { Attempt } from '../formats/daily'
import type { Run } from '../formats/run'
import { seedFrom, type Challenge } from './challenge'
import type { GameId } from './rules'

/** Released days must stay the same boards, so neither these nor their seeds may change. */
export const DAILY_MODES: Record<GameId, string> = {
  friendspang: 'blitz',
  'tower-defense': 'loop-normal',
  '2048': 'even-4',
}

export const dailySeed = (game: string, day: string): string => seedFrom(`daily ${game} ${day}`)

/** A board's rules are fixed too, so that everyone has the same board and code whatever their release. */
const DAILY_RULES_VERSION = 1
/** How far back a seed is recognised as a daily board's. */
const DAYS_SEARCHED = 366

export function dailyRun(game: GameId, day: string): Run {
  const [mode, seed] = [DAILY_MODES[game], dailySeed(game, day)]
  return { game, rulesVersion: DAILY_RULES_VERSION, mode, seed, actions: [], ticks: 0, origin: 'daily' }
}

/** The day, in the year up to `lastDay`, whose board has this seed. */
export function dayOfSeed(game: string, seed: string, lastDay: string): string | null {
  for (let day = lastDay, count = 0; count < DAYS_SEARCHED; day = dayBefore(day), count++) {
    if (dailySeed(game, day) === seed) return day
  }
  return null
}

/** The day whose board a friend's code names, if it does. */
export function dayOfChallenge({ game, mode, rulesVersion, seed }: Challenge, today: string): string | null {
  return mode === DAILY_MODES[game] && rulesVersion === DAILY_RULES_VERSION ? dayOfSeed(game, seed, today) : null
}

const twoDigits = (number: number): string => String(number).padStart(2, '0')

/** Such as `2027-03-09`, where the player is. */
export function dayOf(date: Pick<Date, 'getFullYear' | 'getMonth' | 'getDate'>): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`
}

/** By the calendar alone: a change of the clocks makes some days 23 hours long. */
export function dayBefore(day: string): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number)
  if (date > 1) return `${year}-${twoDigits(month)}-${twoDigits(date - 1)}`
  if (month === 1) return `${year - 1}-12-31`
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
  const last = month === 3 ? (isLeapYear ? 29 : 28) : [4, 6, 9, 11].includes(month - 1) ? 30 : 31
  return `${year}-${twoDigits(month - 1)}-${last}`
}

/** Days in a row with a board played on its own day. Today does not break it before it is over. */
export function streakOf(attempts: readonly Attempt[], today: string): number {
  const played = new Set(attempts.filter(({ onTheDay }) => onTheDay).map(({ day }) => day))
  let streak = 0
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day)) streak++
  return streak
}
