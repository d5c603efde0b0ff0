import { expect, it } from 'vitest'
import { MATCHES_FORMAT } from '../../../shared/formats/matches'
import { Party } from '../../../shared/party/party'
import { parseMessage } from '../../../shared/protocol/messages'
import { below, pick, seededRandom } from '../../../shared/random'
import { seeds } from '../../support/match'

/** Seven guests doing things at random, with no sockets. Most of it is refused. */
function rowdyParty(seed) {
  const random = seededRandom(seed)
  const views = new Map()
  const records = []
  let secrets = 0
  let now = 0
  const party = new Party({
    send: (ids, event, payload) => event === 'view' && ids.forEach((id) => views.set(id, payload)),
    record: (match) => records.push(match),
    secret: () => `${seed.replace(' ', '')}-${secrets++}`,
  })
  const guests = [...'ABCDEFG'].map((token) => party.guests.admit(token, false))
  const send = (guest, event, payload) => party.receive(guest, parseMessage(event, payload), now)

  function act(guest) {
    if (!guest.connected) return party.connect(guest, now)
    const { you, room } = views.get(guest.id)
    const turn = room?.match?.game.turn ?? 0
    if (!you.name) return send(guest, 'name', { name: guest.id })
    if (!room) return send(guest, 'join random', {})
    if (room.players.length === 1)
      send(guest, 'settings', { holymoly: { preset: pick(random, ['shuffle', 'classic']) } })
    const playerId = pick(random, guests).id
    if (below(random, 60) === 0) return party.disconnect(guest, now)
    const rare = [
      ['leave room', {}],
      ['remove', { playerId }],
      ['pause', { paused: below(random, 3) === 0 }],
      [
        'settings',
        { strict: below(random, 4) === 0, holymoly: { days: 2, preset: pick(random, ['shuffle', 'classic']) } },
      ],
    ]
    const usual = [
      ['ready', { ready: true }],
      ['start', {}],
      ['send next turn', { turn }],
      ['send next turn', { turn }],
      ['draw', { turn, seq: 0, op: 'start', points: [1, 1] }],
      ['end turn', { turn }],
      ['vote', { turn, playerId }],
      ['answer', { turn, text: 'cat', send: true }],
    ]
    return send(guest, ...pick(random, below(random, 150) === 0 ? rare : usual))
  }

  for (let step = 0; step < 3000; step++) {
    party.advance((now += below(random, 200)))
    act(pick(random, guests))
  }
  for (const guest of guests) party.disconnect(guest, now)
  for (let step = 0; party.deadline !== null && step < 1000; step++) party.advance(party.deadline)
  return { party, guests, records }
}

it('winds down by itself after any run of drops, removals and pauses, and records only what the store will read back', () => {
  const endings = new Set()
  for (const seed of seeds(25)) {
    const { party, guests, records } = rowdyParty(seed)
    expect([party.deadline, guests.filter((guest) => guest.member)]).toEqual([null, []])
    expect(new Set(records.map((record) => record.id)).size).toBe(records.length)
    for (const { id, result, pictures } of records) {
      const row = { id, partyId: seed, game: 'holymoly', finishedAt: '2027-01-01T00:00:00Z', result, pictureIds: [] }
      expect(MATCHES_FORMAT.schema.parse([row])).toEqual([row])
      expect(pictures).toHaveLength(result.days.length)
      endings.add(result.ending)
    }
  }
  expect(endings).toEqual(new Set(['played', 'humanLeft', 'tooFew']))
})
