import { expect, it } from 'vitest'
import { CONTESTS_FORMAT } from '../../../shared/formats/contests'
import { MATCHES_FORMAT } from '../../../shared/formats/matches'
import { Party } from '../../../shared/party/party'
import { holyMolyOf } from '../../../shared/party/room'
import { parseMessage } from '../../../shared/protocol/messages'
import { verify } from '../../../shared/solo/verify'
import { below, pick, seededRandom } from '../../../shared/random'
import { keepIn } from '../../support/party'

const words = Array.from({ length: 30 }, (_, index) => `secret${index}x`).map((word) => ({
  ko: word,
  en: word,
  category: '',
  aliases: [],
}))
const QUICK = {
  categories: [],
  packs: ['own'],
  days: 1,
  laps: 1,
  seconds: { role: 2, draw: 2, talk: 2, vote: 2, guess: 2, result: 2 },
}
const CUP = [{ game: '2048', seconds: 15 }, { game: 'holymoly' }, { game: 'tower-defense', seconds: 15 }]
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
function rowdyParty(seed, play = 'holymoly') {
  const random = seededRandom(seed)
  const views = new Map()
  const [records, contests] = [[], []]
  let secrets = 0
  let now = 0
  const party = new Party({
    send(ids, event, payload) {
      for (const id of ids) {
        if (event === 'view') views.set(id, payload)
        checkSecrecy(id, payload)
      }
    },
    packs: () => [{ id: 'own', name: 'Own', words }],
    record: keepIn(records),
    recordContest: keepIn(contests),
    secret: () => `${seed.replace(' ', '')}-${secrets++}`,
  })
  const guests = [...'ABCDEFG'].map((token) => party.guests.admit(token, false))
  const [leaks, matches] = [[], new Set()]
  let framesChecked = 0

  function send(guest, event, payload) {
    const message = parseMessage(event, payload)
    return message.refusal ?? party.receive(guest, message, now)
  }

  /** Until the result, the word goes to the day's ghosts alone, and who the human is to nobody. */
  function checkSecrecy(id, payload) {
    const state = holyMolyOf(guests.find((guest) => guest.id === id).member?.room.match)
    if (state) matches.add(state)
    if (!state || ['result', 'over'].includes(state.phase.name)) return
    const isGhost = id !== state.day.humanId && state.players.some((each) => each.id === id && each.presence !== 'left')
    // An old chat line may rightly hold a word that has come round again.
    const text = Array.isArray(payload) ? '' : JSON.stringify(payload)
    framesChecked++
    if (text.includes('humanId') || (!isGhost && text.includes(state.day.word.en))) leaks.push(text.slice(0, 300))
  }

  function act(guest) {
    if (!guest.connected) return party.connect(guest, now)
    const { you, room } = views.get(guest.id)
    const turn = room?.match?.game.turn ?? 0
    if (!you.name) return send(guest, 'name', { name: guest.id })
    if (!room) return send(guest, 'join random', {})
    // With words that nothing else in a view could spell, a leak cannot be mistaken.
    if (room.settings.holymoly.packs.length === 0)
      send(guest, 'settings', { play, cup: CUP, holymoly: { ...QUICK, preset: pick(random, ['shuffle', 'classic']) } })
    const playerId = pick(random, guests).id
    if (below(random, 60) === 0) return party.disconnect(guest, now)
    const rare = [
      ['leave room', {}],
      ['remove', { playerId }],
      ['pause', { paused: below(random, 3) === 0 }],
      [
        'settings',
        {
          strict: below(random, 4) === 0,
          holymoly: { ...QUICK, days: 2, preset: pick(random, ['shuffle', 'classic']) },
        },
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
      ['chat', { text: `is it ${room.match?.game.card?.word?.en}?` }],
      [pick(random, ['draw', 'vote', 'chat', 'class', '__proto__']), pick(random, JUNK)],
    ]
    if (room.race) {
      const [index, tick, to] = [below(random, 2), below(random, 100), pick(random, ['up', 'left'])]
      usual.push(['race', { raceId: room.race.id, index, actions: [[tick, { type: 'slide', to }]], throughTick: tick }])
    }
    return send(guest, ...pick(random, below(random, 150) === 0 ? rare : usual))
  }

  for (let step = 0; step < 3000; step++) {
    party.advance((now += below(random, 200)))
    act(pick(random, guests))
  }
  for (const guest of guests) party.disconnect(guest, now)
  for (let step = 0; party.deadline !== null && step < 1000; step++) party.advance(party.deadline)
  return { party, guests, records, contests, leaks, framesChecked, matches: [...matches] }
}

it(
  'ends each of 1,000 games through drops, leaves, late arrivals and junk, with no leak and no timer left',
  { timeout: 300_000 },
  () => {
    const endings = new Set()
    for (let [games, index] = [0, 0]; games < 1000; index++) {
      const seed = `seed ${index}`
      const { party, guests, records, leaks, framesChecked, matches } = rowdyParty(seed)
      games += matches.length
      expect([leaks, matches.filter(({ phase }) => phase.name !== 'over')]).toEqual([[], []])
      expect(framesChecked > 0).toBe(matches.length > 0)
      expect([party.deadline, guests.filter((guest) => guest.member)]).toEqual([null, []])
      expect(new Set(records.map((record) => record.id)).size).toBe(records.length)
      for (const { id, result, pictures } of records) {
        const row = { id, partyId: seed, game: 'holymoly', finishedAt: '2027-01-01T00:00:00Z', result, pictureIds: [] }
        expect(MATCHES_FORMAT.schema.parse([row])).toEqual([row])
        expect(pictures).toHaveLength(result.days.length)
        endings.add(result.ending)
      }
    }
    expect(endings).toEqual(new Set(['played', 'humanLeft', 'tooFew', 'stopped']))
  },
)

it(
  'ends each of 100 Cups through the same, with results that can be stored and runs that verify',
  { timeout: 120_000 },
  () => {
    for (let [cups, index] = [0, 0]; cups < 100; index++) {
      const { party, contests, leaks } = rowdyParty(`cup ${index}`, 'cup')
      cups += contests.filter(({ kind }) => kind === 'cup').length
      expect([leaks, party.deadline, new Set(contests.map(({ id }) => id)).size]).toEqual([[], null, contests.length])
      for (const { runs, ...contest } of contests) {
        const rows = [{ ...contest, partyId: 'party', finishedAt: '2027-01-01T00:00:00Z' }]
        expect(CONTESTS_FORMAT.schema.parse(rows)).toEqual(rows)
        for (const { run, summary } of runs) {
          const steps = verify(run)
          let step = steps.next()
          while (!step.done) step = steps.next()
          expect(step.value.summary).toEqual({ ...summary, over: true })
        }
      }
    }
  },
)
