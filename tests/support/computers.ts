import { ComputerPlayer } from '../../shared/games/holymoly/computer/player'
import { Party } from '../../shared/party/party'
import { holyMolyOf } from '../../shared/party/room'
import { parseMessage } from '../../shared/protocol/messages'
import { seededRandom } from '../../shared/random'

/**
 * A whole game among computers, watched from the owner's TV. With `personWobble`, one seat is an ordinary guest who is
 * played from outside the party, by a hand that shaky.
 */
export function playComputers(seed, { seats = 4, personWobble, holymoly = {}, pauseEvery } = {}) {
  let [now, secrets, record] = [0, 0, null]
  const refusals = []
  const person = personWobble && new ComputerPlayer('p2', seededRandom(`${seed} person`), 'en', personWobble)
  const party = new Party({
    send(ids, event, payload) {
      if (!ids.includes('p2')) return
      if (event === 'view') person.seeRoom(payload.room, now)
      if (event === 'draw') person.seeInk(payload)
      if (event === 'pictures') person.seePictures(payload)
    },
    record: (match) => (record = match),
    secret: () => `${seed}-${secrets++}`,
    packs: () => [],
  })
  function send(guest, event, payload) {
    const refusal = party.receive(guest, parseMessage(event, payload), now)
    if (refusal) refusals.push(`${event}: ${refusal}`)
  }
  const tv = party.guests.admit('tv', true)
  party.connect(tv, now)
  for (const event of ['tv', 'create room']) send(tv, event)
  const guest = person && party.guests.admit('person', false)
  if (guest) {
    party.connect(guest, now)
    send(guest, 'name', { name: 'Person' })
    send(guest, 'join random')
  }
  for (let seat = guest ? 1 : 0; seat < seats; seat++) send(tv, 'add computer')
  send(tv, 'settings', { holymoly })
  send(tv, 'start')
  const isRunning = () => holyMolyOf(tv.member.room.match).phase.name !== 'over'
  for (let step = 1; isRunning() && refusals.length === 0; step++) {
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
  return { ...record, personId: guest?.id, party }
}
