import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { drawerOf, ghostsOf, hostStoredParty, humanOf } from '../../support/party'
import { Racer } from '../../support/racer'

const PAGE = { offset: 0, limit: 100 }
const MATCHES = { ...PAGE, game: 'holymoly' }
const SHORT = { game: '2048', mode: 'even-6', seconds: 15 }

/** What a crash would leave, at the very moment that a client is first shown something. */
function crashWhen(party, client, isShown) {
  const dir = newFolder()
  return new Promise((resolve) => {
    client.socket.on('view', function look() {
      if (!isShown()) return
      client.socket.off('view', look)
      cpSync(party.dataDir, dir, { recursive: true, filter: (path) => !path.endsWith('.tmp') })
      resolve(openOwner(dir))
    })
  })
}

async function raceOut(party, seats) {
  await party.wait(20_000)
  for (const [index, seat] of seats.entries()) await new Racer(seat).play(450, 3 + 20 * index)
  await party.wait(2500)
}

it('has each day and its drawing on disk by the time that its result is shown', async () => {
  const party = await hostStoredParty()
  const seats = await party.game(3, { holymoly: { days: 5, laps: 1 } })
  for (const day of [1, 2]) {
    const crash = crashWhen(party, seats[1], () => seats[1].phase.name === 'result' && seats[1].game.day === day)
    await party.runTo(seats[0], 'draw')
    await drawerOf(seats).play('draw', { seq: 0, op: 'start', points: [day, day] })
    await party.runTo(seats[0], 'result')
    const { ask } = await crash
    const { results: matches } = await ask('results.list', MATCHES)
    expect(matches).toMatchObject([{ detail: { ending: 'stopped', days: { length: day } } }])
    expect(await ask('pictures.get', matches[0].pictures.at(-1))).toMatchObject({ strokes: [{ points: [day, day] }] })
  }
  await party.runTo(seats[0], 'over')
  expect((await party.ask('results.list', MATCHES)).results).toMatchObject([
    { detail: { ending: 'played' }, pictures: { length: 5 } },
  ])
})

it('has a race on disk by its last standings, and a Cup’s table by each interval', async () => {
  const party = await hostStoredParty()
  const seats = await party.game(2, { play: 'cup', cup: [SHORT, SHORT, SHORT] })
  const atFinish = crashWhen(party, seats[1], () => seats[1].room.race?.phase === 'finishing')
  const atInterval = crashWhen(party, seats[1], () => seats[1].room.cup.phase === 'interval')
  await raceOut(party, seats)
  expect(await (await atFinish).ask('rankings.latest', {})).toMatchObject({ origin: 'race', name: 'Bo' })
  expect((await (await atInterval).ask('results.list', { ...PAGE, game: 'cup' })).results).toMatchObject([
    { rounds: seats[0].room.cup.played },
  ])
})

it('goes on after five seconds if the disk will not take a result, and stores it when it will', async () => {
  const party = await hostStoredParty()
  writeFileSync(join(party.dataDir, 'pictures'), '')
  const [seats, others] = [await party.game(3, { holymoly: { days: 1 } }), await party.guest('Di')]
  await party.runTo(seats[0], 'guess')
  party.clock.advance(20_000)
  await vi.waitFor(async () => expect(await party.ask('problems.list')).toHaveLength(1), 10_000)
  await others.send('create room')
  expect(seats[0].phase.name).toBe('guess')
  await party.wait(5000)
  expect([seats[0].phase.name, seats[0].view.remainingMs]).toEqual(['result', 5000])
  rmSync(join(party.dataDir, 'pictures'))
  await vi.waitFor(async () => {
    party.clock.advance(100)
    expect((await party.ask('results.list', MATCHES)).total).toBe(1)
  }, 20_000)
})

it('replaces a name in all that the party has stored, so that one guest is one person', async () => {
  const party = await hostStoredParty()
  const owner = await party.owner()
  const seats = await party.game(3, { play: 'cup', cup: [SHORT, { game: 'holymoly' }, SHORT], holymoly: { days: 1 } })
  await raceOut(party, seats)
  await seats[0].send('start')
  await party.settle()
  await party.runTo(seats[0], 'result')
  await seats[1].send('leave room')
  await owner.send('manage', { guestId: seats[1].id, action: 'rename', name: 'Polite' })
  await party.close()

  const { ask } = await openOwner(party.dataDir)
  const table = { game: '2048', mode: 'even-6', assisted: false, origin: 'race', seconds: 15 }
  const lists = [['rankings.list', table], ...['holymoly', 'race', 'cup'].map((game) => ['results.list', { game }])]
  for (const [name, query] of lists) {
    const stored = JSON.stringify(await ask(name, { ...PAGE, ...query }))
    expect([name, stored.includes('"Bo"'), stored.includes('"Polite"')]).toEqual([name, false, true])
  }
  expect((await ask('friends.newcomers')).sort()).toEqual(['Ada', 'Cy', 'Polite'])
})

it.each([
  ['muted before the game', 'mute', 'lobby'],
  ['muted after typing', 'mute', 'guess'],
  ['removed after typing', 'remove', 'guess'],
])('shows and stores no title or wrong guess of a guest who was %s', async (_, action, when) => {
  const party = await hostStoredParty()
  const seats = await party.lobby(5, { holymoly: { days: 1, laps: 1 } })
  const tv = await party.ownerTv(seats[0].room.code)
  const order = (guest, what = action) => tv.send('manage', { guestId: guest.id, action: what })
  if (when === 'lobby') for (const seat of seats) await order(seat)
  await party.start(seats)
  await party.runTo(tv, 'guess')
  const [human, [rude, polite]] = [humanOf(seats), ghostsOf(seats)]
  await order(polite, 'unmute')
  await polite.play('answer', { text: 'Nice', send: true })
  for (const seat of [human, rude]) await seat.play('answer', { text: 'Rudeness', send: true })
  if (when === 'guess') for (const seat of [human, rude]) await order(seat)
  await party.runTo(tv, 'over')
  expect(JSON.stringify([tv.frames, await party.ask('results.list', MATCHES)])).not.toContain('Rudeness')
  expect(tv.phase.result.days[0].titles).toEqual(['Nice'])
})
