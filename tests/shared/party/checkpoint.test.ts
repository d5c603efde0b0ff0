import { deserialize, serialize } from 'node:v8'
import { expect, it } from 'vitest'
import { restoreParty, saveParty } from '../../../shared/party/checkpoint'
import { dispatch } from '../../../shared/party/dispatch'
import { admit } from '../../../shared/party/guests'
import { Party } from '../../../shared/party/party'
import { below, pick, seededRandom } from '../../../shared/random'
import { seeds } from '../../support/match'
import { keepIn } from '../../support/party'
import { CATALOG, PACK, PROBES } from '../../support/probes'

const TOKENS = ['a', 'b', 'c', 'd']

/** A party with no sockets, whose clock starts at `now`. */
function partyAt(now) {
  const host = { now, views: new Map(), streams: [], records: [], secrets: 0 }
  host.party = new Party(CATALOG, {
    send: (ids, event, payload) =>
      ids.forEach((id) => event === 'view' && host.views.set(id, structuredClone(payload))),
    packs: () => [PACK],
    digest: (text) => text,
    record: keepIn(host.records),
    secret: () => `secret-${host.secrets++}`,
  })
  host.send = (token, event, payload) => dispatch(host.party, host.party.guests.get(token), event, payload, host.now)
  host.connectAll = () => TOKENS.forEach((token) => host.party.connect(host.party.guests.get(token), host.now))
  host.wait = (ms) => host.party.advance((host.now += ms))
  return host
}

function started(settings, computers = 0) {
  const host = partyAt(0)
  for (const token of TOKENS) admit(host.party, token, false)
  host.connectAll()
  for (const token of TOKENS)
    for (const [event, payload] of [
      ['name', { name: token }],
      ['join random'],
      ['settings', settings],
      ['ready', { ready: true }],
    ])
      host.send(token, event, payload)
  for (let count = 0; count < computers; count++) host.send('a', 'add computer')
  expect(host.send('a', 'start')).toEqual({ ok: true })
  return host
}

function afterCrash({ party, now, secrets }) {
  const host = Object.assign(partyAt(1_000_000), { secrets })
  restoreParty(host.party, deserialize(serialize(saveParty(party, now))), host.now)
  host.wait(3000)
  host.connectAll()
  return host
}

const PLAYS = CATALOG.games.map(({ spec }) => spec).filter(({ canPause }) => canPause)

it.each([...PLAYS.map(({ id }) => id), 'cup'])(
  'plays on in %s from any moment exactly as if there had been no crash',
  (play) => {
    for (const seed of seeds(12)) {
      const random = seededRandom(seed)
      const patches = Object.fromEntries(PLAYS.map(({ id }) => [id, { ...PROBES[id].patch(random), teams: false }]))
      const hosts = [started({ play, cup: PLAYS.map(({ id }) => ({ game: id })), ...patches })]
      function step() {
        const [token, waitMs] = [pick(random, TOKENS), below(random, 500)]
        const { room } = hosts[0].views.get(hosts[0].party.guests.get(token).id)
        const view = room[PLAYS.find(({ id }) => id === room.game)?.viewKey]
        const move = view ? pick(random, PROBES[room.game].moves(view, random)) : ['start']
        for (const host of hosts) {
          host.send(token, ...move)
          host.wait(waitMs)
          // Coming back would rightly revive whoever had missed a handshake.
          const { turn = 0 } = host.party.guests.get(token).member.room.match.state
          for (const each of TOKENS) host.send(each, 'send next turn', { turn })
        }
      }
      for (let steps = below(random, play === 'cup' ? 400 : 60); steps > 0; steps--) step()
      hosts.push(afterCrash(hosts[0]))
      const { room } = hosts[1].views.get('p1')
      expect(!room.playing || (room.cup ?? room[PLAYS.find(({ id }) => id === play).viewKey]).paused).toBe(true)
      for (const host of hosts) for (const paused of [true, false]) host.send('a', 'pause', { paused })
      for (let steps = 0; steps < 60; steps++) step()
      for (const host of hosts) for (const token of TOKENS) host.send(token, 'resync')
      expect(hosts[1].views).toEqual(hosts[0].views)
    }
  },
)

it.each(CATALOG.games.flatMap(({ spec }) => (spec.seatsComputers ? spec.id : [])))(
  'has its computers go on scoring or drawing in %s',
  (play) => {
    const before = started({ play, race: { game: '2048' } }, 3)
    while (before.now < 20_000) before.wait(100)
    const host = afterCrash(before)
    host.send('a', 'pause', { paused: false })
    const [room] = host.party.rooms.values()
    const madeBy = ({ id, playback }) =>
      playback?.run.actions.length ?? JSON.stringify(host.records).split(`"by":"${id}"`).length - 1
    const computers = room.match.state.players.filter(({ computer }) => computer)
    const atFirst = computers.map(madeBy)
    while (room.match.endsAt !== null) {
      host.wait(100)
      for (const token of TOKENS) host.send(token, 'send next turn', { turn: room.match.state.turn ?? 0 })
    }
    expect(computers.map((computer, index) => madeBy(computer) > atFirst[index] + 1)).toEqual([true, true, true])
  },
)
