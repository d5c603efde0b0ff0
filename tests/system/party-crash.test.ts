import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { below, seededRandom } from '../../shared/random'
import { joinAs } from '../support/client'
import { newFolder } from '../support/folders'
import { resultOf } from '../support/match'
import { PARTY_LINE, serve } from '../support/programs'
import { ownerOf } from './owner'

const HOLYMOLY = { days: 5, laps: 1, seconds: { role: 2, draw: 2, talk: 2, vote: 2, guess: 2, result: 2 } }
const ROOMS = [
  { holymoly: HOLYMOLY },
  { holymoly: { ...HOLYMOLY, days: 1 } },
  { play: 'cup', cup: Array(3).fill({ game: 'holymoly' }), holymoly: { ...HOLYMOLY, days: 1 } },
]
const KILLS = 100
/** The hosts spend most of their time waiting out a role card or a result, so several can share the machine. */
const HOSTS = 10

/** Plays as fast as the rules allow, and notes every result that it is shown. */
function play(client, shown) {
  let lastTurn
  client.socket.on('view', ({ room }) => {
    const { match, cup } = room ?? {}
    if (cup?.played.length > 0) shown.note(`${cup.id} ${cup.played.length}`, { cupId: cup.id, rounds: cup.played })
    if (cup?.phase === 'interval' && room.canLead) client.socket.emit('start')
    if (!match || lastTurn === `${match.id} ${match.game.turn}`) return
    lastTurn = `${match.id} ${match.game.turn}`
    const { turn, day, phase } = match.game
    const send = (event, payload) => client.socket.emit(event, { turn, ...payload })
    if (phase.drawerId === client.id) {
      send('draw', { seq: 0, op: 'start', points: [day, turn] })
      send('end turn')
    }
    if (phase.name === 'talk') send('end talk')
    if (phase.name === 'vote') send('vote', { playerId: null })
    if (phase.name === 'guess') send('answer', { text: client.id, send: true })
    if (phase.name === 'result') shown.note(`${match.id} ${day}`, { matchId: match.id, day, ...phase })
    if (phase.name === 'over') shown.note(`${match.id} over`, { matchId: match.id, result: phase.result })
  })
}

/** Beside the rooms of the party that is resumed, whose players keep their names. */
async function startRooms(url, shown, kills) {
  const clients = []
  for (const [index, settings] of ROOMS.entries()) {
    const leader = await joinAs(url, `L ${kills} ${index}`)
    await leader.send('create room')
    await leader.send('settings', settings)
    const others = await Promise.all(
      ['A', 'B'].map((name) => joinAs(url, `${name} ${kills} ${index}`, leader.room.code)),
    )
    for (const other of others) await other.send('ready', { ready: true })
    for (const client of [leader, ...others]) play(client, shown)
    await leader.send('start')
    clients.push(leader, ...others)
  }
  return clients
}

async function expectStored(ask, results) {
  const [{ results: matches }, { results: cups }] = await Promise.all(
    ['holymoly', 'cup'].map((game) => ask('results.list', { game, offset: 0, limit: 100 })),
  )
  for (const { matchId, cupId, rounds, day, word, titles, unmasking, result } of results) {
    const match = matches.find(({ id }) => id === matchId)
    if (cupId) expect(cups.find(({ id }) => id === cupId)?.rounds.slice(0, rounds.length)).toEqual(rounds)
    else if (result) expect(match && resultOf(match)).toEqual(result)
    else {
      expect(match?.detail.days[day - 1]).toMatchObject({ word, titles, ...unmasking })
      const { strokes } = await ask('pictures.get', match.pictures[day - 1])
      expect(strokes.map(({ points }) => points[0])).toEqual(expect.arrayContaining([day]))
    }
  }
}

/** Half the kills come the instant that a result is first seen, and half at any moment after. */
async function killAgainAndAgain(seed) {
  const [dir, luck, results] = [newFolder(), seededRandom(seed), new Map()]
  for (let kills = 0; ; kills++) {
    const command = serve(dir, '--party')
    const ask = await ownerOf(command)
    expect(await ask('problems.list')).toEqual([])
    await expectStored(ask, results.values())
    if (kills === KILLS / HOSTS) return [...results.values()]

    const [fatalCount, delayMs] = [results.size + 1 + below(luck, 8), below(luck, 2) * below(luck, 1500)]
    let kill
    const killed = new Promise((resolve) => (kill = () => resolve(command.stop('SIGKILL'))))
    function note(key, result) {
      if (results.has(key)) return
      results.set(key, result)
      if (results.size === fatalCount) void (delayMs === 0 ? kill() : sleep(delayMs).then(kill))
    }
    const starting = startRooms(await command.printed(PARTY_LINE), { note }, kills)
    await killed
    for (const client of await starting.catch(() => [])) client.close()
  }
}

it('loses no result that was shown to 100 kills at random moments of a three-room party', async () => {
  const shown = await Promise.all(Array.from({ length: HOSTS }, (_, host) => killAgainAndAgain(`host ${host}`)))
  const count = (key) => shown.flat().filter((result) => result[key]).length
  expect(Math.min(count('day'), count('result'), count('cupId'))).toBeGreaterThan(10)
}, 900_000)
