import { WOBBLE } from '../../shared/drawing/pacing'
import { playComputers } from '../support/computers'
import { rounded } from './measure'

const GAMES = 100

const share = (days, isCounted) => rounded(days.filter(isCounted).length / days.length)

function daysOf(options) {
  return Array.from({ length: GAMES }, (_, index) => playComputers(`bots ${index}`, options)).flatMap(
    ({ result, personId }) => result.days.map((day) => ({ ...day, personId })),
  )
}

function measure() {
  const [alone, withPerson] = [daysOf({}), daysOf({ personWobble: 2 * WOBBLE })]
  const asRole = (isHuman) => withPerson.filter(({ humanId, personId }) => (humanId === personId) === isHuman)
  return {
    caught: share(alone, (day) => day.caught),
    guessed: share(alone, (day) => day.guessed),
    personAccused: share(asRole(false), (day) => day.accusedIds.includes(day.personId)),
    personCaught: share(asRole(true), (day) => day.caught),
  }
}

export const bots = {
  measure,
  atLeast: { caught: 0.3, guessed: 0.3 },
  atMost: { caught: 0.7, guessed: 0.7, personAccused: 0.25, personCaught: 0.75 },
}
