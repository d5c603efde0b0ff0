import { describe, expect, it } from 'vitest'
import { dispatch } from '../../../shared/party/dispatch'
import { admit } from '../../../shared/party/guests'
import { Party } from '../../../shared/party/party'
import { below, pick, seededRandom } from '../../../shared/random'
import { keepIn } from '../../support/party'
import { CATALOG, holds, PACK, PROBES } from '../../support/probes'

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index)

/** One room with no sockets, whose people are yet to start. */
function openRoom(seed, people, settings, check = () => undefined) {
  const [views, records] = [new Map(), []]
  let secrets = 0
  const party = new Party(CATALOG, {
    send(ids, event, payload) {
      for (const id of ids) {
        if (event === 'view') views.set(id, payload)
        check(
          guests.find((guest) => guest.id === id),
          payload,
        )
      }
    },
    packs: () => [PACK],
    digest: (text) => text,
    record: keepIn(records),
    secret: () => `${seed}-${secrets++}`,
  })
  const guests = range(1, people).map((token) => admit(party, String(token), false))
  const send = (guest, event, payload, now = 0) => dispatch(party, guest, event, payload, now)
  for (const guest of guests) {
    party.connect(guest, 0)
    send(guest, 'name', { name: guest.id })
    send(guest, 'join random')
    send(guest, 'settings', settings)
    send(guest, 'ready', { ready: true })
  }
  return { party, guests, views, records, send, room: guests[0].member.room }
}

describe.each([
  ['relay', range(3, 30)],
  ['bluff', range(3, 14)],
])('%s', (play, sizes) => {
  it.each(sizes)('ends in a room of %i through random drops, with nothing sent early', (size) => {
    const [random, probe, leaks] = [seededRandom(`${play} ${size}`), PROBES[play], []]
    const settings = { play, [play]: probe.patch(random) }
    const { party, guests, views, records, send, room } = openRoom(size, size, settings, ({ id, member }, payload) => {
      const state = member?.room.match?.state
      if (!state || payload.by === id) return
      // A view is large, and is searched as text.
      const json = payload.room && JSON.stringify(payload.room[play])
      const isTold = (secret) => (json ? json.includes(JSON.stringify(secret).slice(1, -1)) : holds(payload, secret))
      leaks.push(...probe.secrets(state, id).filter(isTold))
    })
    expect(send(guests[0], 'start')).toEqual({ ok: true })
    for (
      let now = 0;
      room.match.endsAt !== null;
      now += room.match.state.phase.name === 'album' ? 700 : Math.ceil(900 / size)
    ) {
      const guest = pick(random, guests)
      const view = views.get(guest.id).room?.[play]
      party.advance(now)
      if (!guest.connected && below(random, 20) > 0) continue
      if (!guest.connected) party.connect(guest, now)
      else if (guest !== guests[0] && below(random, 100) === 0) party.disconnect(guest, now)
      else if (guests.indexOf(guest) > 2 && below(random, 400) === 0) send(guest, 'leave room', {}, now)
      else if (view) send(guest, ...pick(random, probe.moves(view, random)), now)
    }
    expect([leaks, records.map(({ places }) => places.length)]).toEqual([
      [],
      [Math.min(size, play === 'bluff' ? 10 : 30)],
    ])
  })
})

/** Computers play, while one person only watches. */
function amongComputers(seed, settings, strengths) {
  const { party, guests, records, send, room } = openRoom(seed, 1, settings)
  for (const [index, strength] of strengths.entries())
    send(guests[0], 'add computer', { strength, language: index % 2 ? 'ko' : 'en' })
  expect(send(guests[0], 'start')).toEqual({ ok: true })
  while (room.match.endsAt !== null) party.advance(party.deadline)
  return records[0]
}

describe('computers', () => {
  const three = ['normal', 'normal', 'normal']

  it.each(['classic', 'copy', 'flipbook', 'blind'])('make a page at every step of a %s relay', (preset) => {
    const { strips } = amongComputers(preset, { play: 'relay', relay: { preset } }, three)
    expect(strips.map(({ pages }) => pages.length)).toEqual([3, 3, 3, 3])
  })

  it('draw, fake and pick in Fake Titles, and find the truth more often than by chance', () => {
    const drawings = range(1, 8).flatMap((seed) => amongComputers(seed, { play: 'bluff' }, three).detail.drawings)
    const picks = (titles) => titles.flatMap(({ pickedBy }) => pickedBy).length
    const [right, wrong] = [picks(drawings.map(({ truth }) => truth)), picks(drawings.flatMap(({ fakes }) => fakes))]
    expect([drawings.length, right + wrong]).toEqual([24, 48])
    expect(right).toBeGreaterThan(12)
  })

  it.each(['friendspang', 'tower-defense', '2048'])(
    'race at %s, the stronger the better, and stay out of the rankings',
    (game) => {
      const results = range(1, 6).map((seed) =>
        amongComputers(seed, { play: 'race', race: { game } }, ['easy', 'normal', 'hard']),
      )
      const totals = [1, 2, 3].map((number) =>
        results.reduce((sum, { places }) => sum + places.find(({ id }) => id === `c${number + 1}`).points, 0),
      )
      expect(totals.map((total, index) => total > (totals[index - 1] ?? 0))).toEqual([true, true, true])
      expect(results[0].runs.map(({ name }) => name)).toEqual(['p1'])
    },
  )
})
