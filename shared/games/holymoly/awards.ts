import { awardFor } from '../../party/awards'
import type { Award } from '../../party/contract'
import type { DayResult } from './detail'
import type { HolyMolyState } from './state'

export function awards({ players, finished }: HolyMolyState): Award[] {
  const daysOn = (did: (day: DayResult, id: string) => boolean) => (id: string) =>
    finished.filter(({ result }) => did(result, id)).length
  const [hid, found, guessed] = [
    daysOn(({ humanId, caught }, id) => humanId === id && !caught),
    daysOn(({ humanId, ballots }, id) => ballots.some(({ by, playerId }) => by === id && playerId === humanId)),
    daysOn((day, id) => day.humanId === id && day.guessed),
  ]
  const wronged = (id: string): number =>
    finished.flatMap(({ result }) => result.ballots.filter(({ playerId }) => playerId === id && id !== result.humanId))
      .length
  return [
    ...awardFor('bestLiar', players, hid),
    ...awardFor('detective', players, found),
    ...awardFor('mindReader', players, guessed),
    ...awardFor('wronged', players, wronged),
  ]
}
