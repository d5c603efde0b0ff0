import { describe, expect, it } from 'vitest'
import { SOLO_RULES } from '../../../shared/catalog/solo'
import { resultSchema } from '../../../shared/formats/results'
import { dispatch } from '../../../shared/party/dispatch'
import { admit } from '../../../shared/party/guests'
import { Party } from '../../../shared/party/party'
import { below, pick, seededRandom } from '../../../shared/random'
import { verify } from '../../../shared/solo/verify'
import { keepIn } from '../../support/party'
import { CATALOG, holds, PACK, PROBES, withLeak } from '../../support/probes'

const CUP = [
  { game: '2048', seconds: 15 },
  { game: 'holymoly' },
  { game: 'lowest' },
  { game: 'tower-defense', seconds: 15 },
]
const JUNK = [
  null,
  7,
  [],
  { turn: -1 },
  { turn: 1, seq: 0, op: 'start', points: [[1]] },
  { text: {} },
  { action: 'stop' },
]

/** Seven guests doing things at random, with no sockets. Most of it is refused. */
function rowdyParty(seed, play, catalog = CATALOG) {
  const random = seededRandom(seed)
  const [views, matches, records, leaks] = [new Map(), new Set(), [], []]
  let [secrets, now] = [0, 0]
  const party = new Party(catalog, {
    send(ids, event, payload) {
      for (const id of ids) {
        if (event === 'view') views.set(id, payload)
        checkSecrecy(id, payload)
      }
    },
    packs: () => [PACK],
    digest: (text) => text,
    record: keepIn(records),
    stored: { result: async () => null, picture: async () => null },
    secret: () => `${seed.replace(' ', '')}-${secrets++}`,
  })
  const guests = [...'ABCDEFG'].map((token) => admit(party, token, false))
  const send = (guest, event, payload) => dispatch(party, guest, event, payload, now)
  const patches = () => Object.fromEntries(Object.entries(PROBES).map(([id, { patch }]) => [id, patch(random)]))

  function checkSecrecy(id, payload) {
    const { member } = guests.find((guest) => guest.id === id)
    const match = member?.room.match
    if (!match?.round) return
    matches.add(match)
    // A chat line is no news to its writer.
    const news = [payload].flat().filter((part) => !(part?.by === id && 'text' in part))
    const viewer = member.seen?.match === match && member.seen.player ? id : null
    leaks.push(...PROBES[match.rules.spec.id].secrets(match.state, viewer).filter((secret) => holds(news, secret)))
  }

  function act(guest) {
    if (!guest.connected) return party.connect(guest, now)
    const { you, room } = views.get(guest.id)
    if (!you.name) return send(guest, 'name', { name: guest.id })
    // Not at once, or a game that seats late arrivals would never end with someone gone.
    if (!room) return below(random, 20) === 0 && send(guest, 'join random')
    if (room.settings.holymoly.packs.length === 0) send(guest, 'settings', { play, cup: CUP, ...patches() })
    if (below(random, 60) === 0) return party.disconnect(guest, now)
    const rare = [
      ['leave room'],
      ['remove', { playerId: pick(random, guests).id }],
      ['pause', { paused: below(random, 3) === 0 }],
      ['settings', { strict: below(random, 4) === 0, ...patches() }],
    ]
    const running = catalog.games.find(({ spec }) => room[spec.viewKey])?.spec
    const usual = [
      ['ready', { ready: true }],
      ['start'],
      [
        pick(
          random,
          [...party.schemas.keys()].filter((event) => !['leave room', 'stop', 'add computer', 'tv'].includes(event)),
        ),
        pick(random, JUNK),
      ],
      ['__proto__'],
      ...(running ? PROBES[running.id].moves(room[running.viewKey], random) : []),
    ]
    return send(guest, ...pick(random, below(random, 150) === 0 ? rare : usual))
  }

  for (let step = 0; step < 3000; step++) {
    party.advance((now += below(random, 200)))
    act(pick(random, guests))
  }
  for (const guest of guests) party.disconnect(guest, now)
  for (let step = 0; party.deadline < Infinity && step < 1000; step++) party.advance(party.deadline)
  return { party, guests, records, leaks, matches: [...matches] }
}

/** Throws parties until `count` of a kind have been stored, and gives those. */
function fuzz(play, count) {
  const stored = []
  for (let index = 0; stored.length < count; index++) {
    const { party, guests, records, leaks, matches } = rowdyParty(`${play} ${index}`, play)
    expect([leaks, matches.filter(({ endsAt }) => endsAt !== null)]).toEqual([[], []])
    expect([party.deadline, guests.filter((guest) => guest.member)]).toEqual([Infinity, []])
    for (const { id, game, places, rounds, detail, runs = [] } of records) {
      const result = {
        id,
        game,
        places,
        rounds,
        detail,
        pictures: [],
        partyId: 'party',
        finishedAt: '2027-01-01T00:00:00Z',
      }
      expect(resultSchema.parse(result)).toEqual(result)
      for (const { run, summary } of runs) {
        const steps = verify(run, SOLO_RULES)
        let step = steps.next()
        while (!step.done) step = steps.next()
        expect(step.value.summary).toEqual({ ...summary, over: true })
      }
    }
    stored.push(...records.filter(({ game }) => game === play))
    expect(stored.length).toBeGreaterThanOrEqual(index / 2 - 2)
  }
  return stored
}

describe.each(CATALOG.games.map((rules) => [rules.spec.id, rules]))('%s', { timeout: 300_000 }, (id, rules) => {
  it('ends each of 300 matches through drops, leaves, late arrivals and junk, with no leak and no timer left', () => {
    expect(fuzz(id, 300).some(({ places }) => places.some(({ left }) => left))).toBe(true)
  })

  it.each(['view', 'catchUp', 'stream'])('is caught with a leak planted in its %s', (where) => {
    const games = CATALOG.games.map((game) => (game === rules ? withLeak(rules, where) : game))
    expect(rowdyParty('leaky', id, { ...CATALOG, games }).leaks).not.toEqual([])
  })
})

it('ends each of 100 Cups through the same', { timeout: 300_000 }, () => {
  const games = fuzz('cup', 100).flatMap(({ rounds }) => rounds.map(({ game }) => game))
  expect([...new Set(games)]).toEqual(expect.arrayContaining(CUP.map(({ game }) => game)))
})
