import { PARTY_RULES } from '../../shared/catalog/party'
import { Computer } from '../../shared/games/holymoly/computer'
import { holyMolySpec } from '../../shared/games/holymoly/spec'
import { dispatch } from '../../shared/party/dispatch'
import { admit } from '../../shared/party/guests'
import { Party } from '../../shared/party/party'
import { runningMatch } from '../../shared/party/state'
import { seededRandom } from '../../shared/random'
import { resultOf } from './match'

/**
 * A whole game among computers, watched from the owner's TV. With `personWobble`, one seat is an ordinary guest who is
 * played from outside the party, by a hand that shaky.
 */
export function playComputers(seed, { seats = 4, personWobble, holymoly = {}, pauseEvery } = {}) {
  let [now, secrets, record] = [0, 0, null]
  const refusals = []
  const settings = holyMolySpec.change(holyMolySpec.defaults, holymoly)
  const person = personWobble && new Computer('p2', settings, seededRandom(`${seed} person`), 'en', personWobble)
  const party = new Party(PARTY_RULES, {
    send(ids, event, payload) {
      if (!person || !ids.includes('p2')) return
      if (event !== 'view') person.hear({ event, payload })
      else if (payload.room?.match) person.see(payload.room.match, now)
    },
    record: (match) => (record = match),
    secret: () => `${seed}-${secrets++}`,
    packs: () => [],
    digest: (text) => text,
  })
  function send(guest, event, payload) {
    const { refusal } = dispatch(party, guest, event, payload, now)
    if (refusal) refusals.push(`${event}: ${refusal}`)
  }
  const tv = admit(party, 'tv', true)
  party.connect(tv, now)
  for (const event of ['tv', 'create room']) send(tv, event)
  const guest = person && admit(party, 'person', false)
  if (guest) {
    party.connect(guest, now)
    send(guest, 'name', { name: 'Person' })
    send(guest, 'join random')
  }
  for (let seat = guest ? 1 : 0; seat < seats; seat++) send(tv, 'add computer')
  send(tv, 'settings', { holymoly })
  send(tv, 'start')
  for (let step = 1; runningMatch(tv.member.room) && refusals.length === 0; step++) {
    if (step % pauseEvery === 0) {
      send(tv, 'pause', { paused: true })
      party.advance((now += 60_000))
      send(tv, 'pause', { paused: false })
    }
    party.advance((now = Math.min(party.deadline, person?.dueAt ?? Infinity)))
    const command = person?.dueAt <= now && person.next(now)
    if (command) send(guest, command.event, command.data)
  }
  if (refusals.length > 0) throw new Error(refusals.join())
  return {
    result: resultOf(record),
    pictures: record.pictures.map(({ strokes }) => strokes),
    personId: guest?.id,
    party,
  }
}
