import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { backUp, check } from '../support/backups'
import { joinAs } from '../support/client'
import { pngOf, withParty } from '../support/collections'
import { CLI } from '../support/programs'
import { readData } from '../support/saves'
import { ownerOf } from '../system/owner'
import { DRIVE_C, installWindows, windowsNode } from './wine'

const PATIENTLY = { timeout: 30_000 }

beforeAll(installWindows)

/** The same data folder as each system names it, under a Korean user name with spaces. */
function newUser() {
  const user = `김 민아 ${randomUUID().slice(0, 4)}`
  const parts = ['users', user, 'AppData', 'Local', 'Oraksil', 'Data']
  mkdirSync(join(DRIVE_C, ...parts), { recursive: true })
  onTestFinished(() => rmSync(join(DRIVE_C, 'users', user), { recursive: true, maxRetries: 5 }))
  return { dir: join(DRIVE_C, ...parts), onWindows: ['C:', ...parts].join('\\') }
}

async function open({ onWindows }) {
  const command = windowsNode([CLI, 'serve', '--no-open', '--bind', '127.0.0.1', '--port', '0', '--data', onWindows])
  return { ask: await ownerOf(command), kill: command.stop }
}

/** Another process opens a file and keeps it, as a virus scanner does. Gives the way to let go. */
async function scan({ onWindows }, file) {
  const script = "require('fs').openSync(process.argv[1], 'r'); console.log('(held)'); setInterval(() => {}, 1000)"
  const scanner = windowsNode(['-e', script, `${onWindows}\\${file}`])
  await scanner.printed(/\((held)\)/)
  return scanner.stop
}

const problemsOf = async ({ ask }) => (await ask('problems.list')).map(({ kind, file, detail }) => [kind, file, detail])

it('opens a released folder, and keeps what is added through a kill', async () => {
  const user = newUser()
  withParty(user.dir)
  const first = await open(user)
  expect((await first.ask('diagnostics.copy')).text).toContain('System: win32 10.')
  expect(await first.ask('gallery.add', { name: '바다 CON.png', image: pngOf(1), thumbnail: pngOf(2) })).toBe('added')
  const gallery = await first.ask('gallery.list', { limit: 100 })
  expect(gallery.total).toBe(9)
  await first.kill()
  const again = await open(user)
  expect([await again.ask('gallery.list', { limit: 100 }), await problemsOf(again)]).toEqual([gallery, []])
})

it('plays a party while its results are held open, and stores them once they are let go', async () => {
  const user = newUser()
  withParty(user.dir)
  const owner = await open(user)
  const letGo = await scan(user, 'results.json')
  const { url } = await owner.ask('party.start')
  expect(await (await fetch(url)).text()).toContain('<title>Oraksil</title>')
  const ada = await joinAs(url, 'Ada')
  await ada.send('create room')
  await ada.send('settings', { play: 'guess', guess: { rounds: 1, seconds: { reveal: 2 } } })
  const mina = await joinAs(url, '민아', ada.room.code)
  onTestFinished(() => [ada, mina].forEach((guest) => guest.close()))
  await mina.send('ready', { ready: true })
  await ada.send('start')
  for (let turns = 0, last; turns < 2; turns++) {
    await Promise.all(
      [ada, mina].map((each) =>
        each.until(() => each.room.guess?.phase.name === 'choose' && each.room.guess.turn !== last),
      ),
    )
    const [drawer, guesser] = ada.room.guess.phase.choices ? [ada, mina] : [mina, ada]
    await drawer.send('choose', { turn: (last = drawer.room.guess.turn), index: 0 })
    await drawer.until(() => drawer.room.guess.phase.word)
    const { turn, phase } = drawer.room.guess
    await drawer.send('draw', { turn, seq: 0, op: 'start', points: [100, 100, 400, 400] })
    await guesser.send('chat', { text: phase.word })
  }
  await expect.poll(() => problemsOf(owner), PATIENTLY).toEqual([['writeFailed', 'results.json', 'EPERM']])
  expect(readData(user.dir, 'results.json')).toHaveLength(2)

  await letGo()
  await expect.poll(() => problemsOf(owner), PATIENTLY).toEqual([])
  await ada.until(() => ada.room.guess.phase.name === 'over')
  // The warning ends with the first turn's write, and the last turn's is queued behind it.
  const stored = () => readData(user.dir, 'results.json').at(-1)
  await expect.poll(stored, PATIENTLY).toMatchObject({ game: 'guess', pictures: { length: 2 } })
})

it('restores a backup, whole, even if a file is held open at first', async () => {
  const user = newUser()
  withParty(user.dir)
  const owner = await open(user)
  const before = await owner.ask('gallery.list', { limit: 100 })
  const backup = await backUp(owner)
  await owner.ask('gallery.add', { name: 'later.png', image: pngOf(1), thumbnail: pngOf(2) })

  const letGo = await scan(user, 'gallery.json')
  expect(await check(owner, backup, 100_000)).toHaveProperty('madeAt')
  const restoring = owner.ask('backup.restore')
  await expect.poll(() => readdirSync(user.dir).join(), PATIENTLY).toContain('before-restore')
  await letGo()
  await restoring
  expect([await owner.ask('gallery.list', { limit: 100 }), await problemsOf(owner)]).toEqual([before, []])
})
