import { placed } from '../../party/places'
import { isRightGuess } from '../../words/spelling'
import type { DayResult } from './detail'
import type { Ending, MatchResult } from './result'
import { hasForfeited, type Day, type HolyMolyState } from './state'
import { countVotes, topGroup } from './votes'

export function pointsFor(
  { settings, day }: Pick<HolyMolyState, 'settings'> & { day: Pick<Day, 'number' | 'humanId' | 'ballots'> },
  playerId: string,
  caught: boolean,
  guessed: boolean,
): number {
  const isHuman = playerId === day.humanId
  if (settings.preset === 'classic') return (isHuman ? guessed : caught) ? day.number : 0
  if (isHuman) return (caught ? 0 : 2) + (guessed ? 2 : 0)
  return (day.ballots.get(playerId) === day.humanId ? 1 : 0) + (caught ? 1 : 0)
}

export function scoreDay(state: HolyMolyState): DayResult {
  const { word, humanId, ballots, answers, choices, scorerIds } = state.day
  // An answer that was tapped holds no words of the player's own.
  const mayShow = (id: string): boolean =>
    choices !== null || !state.players.some((each) => each.id === id && each.isMuted)
  const accusedIds = topGroup(state.settings.preset, countVotes(ballots.values()))
  const guess = answers.get(humanId)?.text ?? ''
  const guessed = isRightGuess(guess, word)
  const caught = accusedIds.includes(humanId)
  const titles = [...answers]
    .filter(([id, { text }]) => id !== humanId && text !== '' && mayShow(id))
    .map(([, { text }]) => text)
  return {
    word: { id: word.id, ko: word.ko, en: word.en },
    category: word.categoryName ?? { ko: '', en: '' },
    humanId,
    ballots: [...ballots].map(([by, playerId]) => ({ by, playerId })),
    accusedIds,
    caught,
    guess: guessed || mayShow(humanId) ? guess : '',
    guessed,
    // Sorted, because the order of typing would tell whose each is.
    titles: titles.sort(),
    points: Object.fromEntries(scorerIds.map((id) => [id, pointsFor(state, id, caught, guessed)])),
  }
}

export function totalPoints(state: HolyMolyState, playerId: string): number {
  return state.finished.reduce((total, { result }) => total + (result.points[playerId] ?? 0), 0)
}

/** Classic's score. */
export function sidePoints(state: HolyMolyState): { ghosts: number; human: number } {
  const sum = (scored: (day: DayResult) => boolean): number =>
    state.finished.reduce((total, { result }, index) => total + (scored(result) ? index + 1 : 0), 0)
  return { ghosts: sum((day) => day.caught), human: sum((day) => day.guessed) }
}

/** Whoever left is placed last, which is how Classic's ghosts win by default. */
export function matchResult(state: HolyMolyState, ending: Ending): MatchResult {
  const isClassic = state.settings.preset === 'classic'
  return {
    preset: state.settings.preset,
    ending,
    players: placed(
      state.players.map((player) => ({
        ...player,
        left: hasForfeited(player),
        points: totalPoints(state, player.id),
      })),
    ),
    sides: isClassic ? { humanId: state.day.humanId, ...sidePoints(state) } : null,
    days: state.finished.map(({ result }) => result),
  }
}
