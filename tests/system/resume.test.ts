import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { plain } from '../../shared/games/bluff/titles'
import { cupTable } from '../../shared/party/places'
import { below, seededRandom } from '../../shared/random'
import { Client } from '../support/client'
import { newFolder } from '../support/folders'
import { PARTY_LINE, serve } from '../support/programs'
import { ownerOf } from './owner'

const [HOSTS, KILLS_EACH] = [5, 10]
const GAMES = ['guess', 'bluff', 'holymoly', 'relay']
/** Only the steps that nobody can hurry are short, so that a busy machine changes no score. */
const CUP = {
  play: 'cup',
  cup: GAMES.map((game) => ({ game })),
  guess: { rounds: 1, seconds: { choose: 180, draw: 180, reveal: 2 } },
  bluff: { seconds: { draw: 180, title: 180, choose: 180, reveal: 180 } },
  holymoly: { days: 1, laps: 1, seconds: { role: 2, draw: 120, talk: 120, vote: 120, guess: 120, result: 2 } },
  relay: { autoTurn: false, seconds: { write: 180, draw: 180, describe: 180 } },
}
const INK = ['draw', { seq: 0, op: 'start', points: [1, 1] }]
const DONE = ['end turn']

/** What a player does on seeing a phase. They cheat through `table`, so that every score is known. */
const MOVES = {
  guess({ phase }, id, table) {
    if (phase.drawerId === id && phase.word) table.word = phase.word
    if (phase.drawerId === id) return phase.name === 'choose' ? [['choose', { index: 0 }]] : [INK]
    return phase.guessing ? [['chat', { text: table.word ?? '?' }]] : []
  },
  bluff({ phase }, id, table) {
    if (phase.name === 'draw') table[id] = phase.prompt
    if (phase.name === 'choose') return [['choose', { index: phase.choices.indexOf(plain(table[phase.artistId])) }]]
    return (
      { draw: [INK, DONE], title: [['answer', { text: `fake of ${id}`, send: true }]], reveal: [DONE] }[phase.name] ??
      []
    )
  },
  holymoly: ({ phase }) =>
    ({
      draw: [INK, DONE],
      talk: [['end talk']],
      vote: [['vote', { playerId: null }]],
      guess: [['answer', { text: '?', send: true }]],
    })[phase.name] ?? [],
  relay({ phase }) {
    const page = phase.pages?.at(-1)
    if (page) return page.hearts === 2 ? [DONE] : [['heart', { pageId: page.id }]]
    return phase.name === 'draw' ? [INK, DONE] : [['answer', { text: 'a sentence', send: true }]]
  },
}

/** Phones that keep trying to reconnect, as the app's pages do. */
async function phonesAt(url, settings) {
  const phones = []
  for (const name of ['Ada', 'Bo', 'Cy']) {
    const phone = await new Client(url, undefined, {
      reconnection: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 500,
    }).connect()
    onTestFinished(() => phone.close())
    phone.socket.on('connect', () => (phone.shookTurn = null))
    await phone.send('name', { name })
    await phone.send('join random')
    await phone.send(...(phones.length === 0 ? ['settings', settings] : ['ready', { ready: true }]))
    phones.push(phone)
  }
  await phones[0].send('start')
  return phones
}

function playOn(phone, table) {
  const { cup, game, players, canLead } = phone.room
  const view = game === 'holymoly' ? phone.game : phone.room[game]
  if (!phone.socket.connected || cup.phase === 'over') return
  if (cup.paused) return canLead && players.every(({ away }) => !away) && phone.socket.emit('pause', { paused: false })
  if (cup.phase === 'interval') return phone.socket.emit('start')
  for (const [event, payload] of MOVES[game](view, phone.id, table))
    phone.socket.emit(event, { turn: view.turn, ...payload })
}

async function killThroughACup(seed) {
  const [dir, luck, table, seenRounds] = [newFolder(), seededRandom(seed), {}, []]
  let command = serve(dir, '--party')
  onTestFinished(() => command.stop('SIGKILL'))
  const url = await command.printed(PARTY_LINE)
  const phones = await phonesAt(url, CUP)
  const [leader] = phones
  const { code } = leader.room
  const timer = setInterval(() => phones.forEach((phone) => playOn(phone, table)), 250)
  onTestFinished(() => clearInterval(timer))

  for (let kills = 0; kills < KILLS_EACH; kills++) {
    await sleep(below(luck, 5000))
    await command.stop('SIGKILL')
    seenRounds.push(leader.room.cup.played)
    const seen = leader.frames.length
    command = serve(dir, '--party')
    expect(await command.printed(PARTY_LINE)).toBe(url)
    const firstView = () =>
      leader.frames
        .slice(seen)
        .find(
          ({ event }, index, all) => event === 'view' && all.slice(0, index).some((each) => each.event === 'welcome'),
        )
    await leader.until(firstView)
    const { room } = firstView().payload
    expect([room.code, room.cup.paused || room.cup.phase === 'over']).toEqual([code, true])
  }
  await leader.until(() => leader.room.cup.phase === 'over')

  const { played, ending } = leader.room.cup
  for (const rounds of seenRounds) expect(played.slice(0, rounds.length)).toEqual(rounds)
  const [guess, bluff, holymoly, relay] = played.map(({ players }) => players.map(({ points }) => points))
  expect([ending, played.map(({ game, cutShort }) => cutShort ?? game)]).toEqual(['played', GAMES])
  expect([guess.map((points) => points > 1000), bluff, holymoly.filter(Boolean).length, relay]).toEqual([
    [true, true, true],
    [3000, 3000, 3000],
    1,
    [6, 6, 6],
  ])
  const { results } = await (await ownerOf(command))('results.list', { game: 'cup', offset: 0, limit: 9 })
  expect(results.map(({ places }) => places)).toEqual([cupTable(played)])
}

it('resumes a Cup of all the drawing games after each of 50 kills, to the podium with the right scores', async () => {
  await Promise.all(Array.from({ length: HOSTS }, (_, host) => killThroughACup(`host ${host}`)))
}, 600_000)

it('takes two minutes of sleep for a pause, with nobody removed and no turn lost', async () => {
  const command = serve(newFolder(), '--party')
  onTestFinished(() => command.stop('SIGKILL'))
  const phones = await phonesAt(await command.printed(PARTY_LINE), {
    play: 'guess',
    guess: { seconds: { choose: 60 } },
  })
  const [leader] = phones
  const before = leader.room.guess
  command.child.kill('SIGSTOP')
  await sleep(120_000)
  expect(phones.filter(({ socket }) => socket.connected)).toEqual([])
  command.child.kill('SIGCONT')
  await vi.waitFor(() => expect(phones.every(({ socket }) => socket.connected)).toBe(true), 60_000)
  await leader.send('resync')
  const { turn, phase, players } = before
  expect([leader.room.guess, leader.room.canLead]).toMatchObject([{ turn, phase, players, paused: false }, true])
}, 300_000)
