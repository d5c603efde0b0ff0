import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'
import { hostParty, hostStoredParty } from '../../support/party'

const fileIn = (dir) => join(dir, 'party.checkpoint')

/** A copy of the data folder as a crash would leave it, with one result stored. */
async function crashed() {
  const party = await hostStoredParty(newFolder())
  const seats = await party.game(3, { play: 'relay' })
  for (const seat of seats) await seat.send('answer', { turn: 1, text: 'a sentence', send: true })
  const dataDir = newFolder()
  cpSync(party.dataDir, dataDir, { recursive: true })
  await party.ask('party.stop')
  return { party, dataDir }
}

it('keeps a party where only the owner can read it, offers it at the next launch, and erases it at its end', async () => {
  const { party, dataDir } = await crashed()
  expect([statSync(fileIn(dataDir)).mode & 0o777, existsSync(fileIn(party.dataDir))]).toEqual([0o600, false])
  const { ask } = await openOwner(dataDir)
  expect(await ask('party.interrupted')).toMatchObject({ names: ['Ada', 'Bo', 'Cy'] })
  await ask('party.practise')
  await ask('party.stop')
  expect((await ask('party.resume')).url).toBe(party.url)
  await ask('party.stop')
  expect([await ask('party.interrupted'), existsSync(fileIn(dataDir))]).toEqual([null, false])
})

it.each(['party.discard', 'party.start'])('erases it on %s', async (call) => {
  const { dataDir } = await crashed()
  await (await openOwner(dataDir)).ask(call)
  expect(existsSync(fileIn(dataDir))).toBe(false)
})

it.each([
  ['cut short', (bytes) => bytes.subarray(0, -9), 'partyDamaged'],
  ['changed', (bytes) => Buffer.from(bytes.toString('latin1').replace('Ada', 'Eve'), 'latin1'), 'partyDamaged'],
  ['empty', () => '', 'partyDamaged'],
  [
    'from another version',
    (bytes) => Buffer.concat([Buffer.from('Oraksil 9'), bytes.subarray(8)]),
    'partyOtherVersion',
  ],
])('says so if it is %s, and starts a new party with the results untouched', async (_, spoil, kind) => {
  const { dataDir } = await crashed()
  writeFileSync(fileIn(dataDir), spoil(readFileSync(fileIn(dataDir))))
  const { ask } = await openOwner(dataDir)
  expect(await ask('party.resume')).toMatchObject({ isPractice: false })
  expect(await ask('problems.list')).toMatchObject([{ kind }])
  expect((await ask('results.list', { game: 'relay', offset: 0, limit: 9 })).total).toBe(1)
})

it('stops the clock when every phone falls silent, though the owner plays on at the host, and gives the time back', async () => {
  const party = await hostParty()
  const owner = await party.owner()
  await owner.send('name', { name: 'Owner' })
  await owner.send('create room')
  await owner.send('settings', { play: 'guess' })
  const phones = [await party.guest('Ada', owner.room.code), await party.guest('Bo', owner.room.code)]
  await party.start([owner, ...phones])
  // As when the Wi-Fi drops: nothing arrives, and no connection closes.
  const wires = phones.map(({ socket }) => socket.io.engine.transport.ws)
  party.forget(...phones)
  party.clock.advance(2000)
  for (const wire of wires) wire.pause()
  await vi.waitFor(() => expect(owner.room.waiting).toBe(true), 20_000)
  await party.wait(120_000)
  for (const wire of wires) wire.resume()
  await owner.until(() => !owner.room.waiting)
  expect(owner.room.guess).toMatchObject({ turn: 1, paused: false, remainingMs: 15_000, players: { length: 3 } })
  phones.forEach((phone) => phone.close())
}, 30_000)
