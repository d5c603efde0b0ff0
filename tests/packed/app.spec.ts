import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, PHONE, test } from '../e2e/support/arcade'
import { PangPlayer } from '../e2e/support/pang-player'
import { Player } from '../e2e/support/player'
import { RacePlayer } from '../e2e/support/race-player'
import { SoloPlayer } from '../e2e/support/solo-player'
import { joinAs } from '../support/client'
import { appFlags, DEVTOOLS_LINE, windowAt } from '../support/electron'
import { playAlong } from '../support/play-along'
import { ROOT, run } from '../support/programs'
import { Racer } from '../support/racer'
import { readData, readSave } from '../support/saves'

const [FOLDER, PROGRAM, RESOURCES] = {
  linux: ['linux-unpacked', 'oraksil', 'resources'],
  win32: ['win-unpacked', 'Oraksil.exe', 'resources'],
  darwin: [
    process.arch === 'arm64' ? 'mac-arm64' : 'mac',
    'Oraksil.app/Contents/MacOS/Oraksil',
    'Oraksil.app/Contents/Resources',
  ],
}[process.platform]
const PACKED = join(ROOT, 'dist', FOLDER)

test('the package has its fuses set, and its notices', async () => {
  const wire = await getCurrentFuseWire(join(PACKED, PROGRAM))
  const fuses = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
    'OnlyLoadAppFromAsar',
    'EnableEmbeddedAsarIntegrityValidation',
  ]
  expect(fuses.map((name) => String.fromCharCode(wire[FuseV1Options[name]])).join('')).toBe('000011')
  expect(readFileSync(join(PACKED, RESOURCES, 'NOTICES.txt'), 'utf8')).toMatch(/^lowdb [\d.]+ \(MIT\)$/m)
  expect(existsSync(join(PACKED, RESOURCES, 'app.asar'))).toBe(true)
})

/** A copy of the package, away from the checkout. */
async function install({ newFolder, later, watch }) {
  const [installed, dataDir] = [join(newFolder(), 'My 게임'), newFolder()]
  cpSync(PACKED, installed, { recursive: true, verbatimSymlinks: true })
  const flags = [...appFlags(dataDir), '--remote-debugging-port=0', '--lang=en-US']
  const app = run(join(installed, PROGRAM), flags, { cwd: installed, env: { ...process.env, LANGUAGE: 'en_US' } })
  later(() => app.stop())
  const { page } = await windowAt(await app.printed(DEVTOOLS_LINE, 'stderr'))
  return { page, dataDir, owner: new SoloPlayer({ page: watch(page) }) }
}

test('it plays each solo game', async ({ newFolder, later, watch }) => {
  const { page, dataDir, owner } = await install({ newFolder, later, watch })
  for (const button of ['Settings', 'About']) await owner.press(button)
  await owner.sees('Permission is hereby granted')
  await owner.press('Close')

  async function play(name, moves) {
    await owner.press(page.getByRole('button', { name }))
    for (const button of ['Start', 'Let’s go!']) await owner.press(button)
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await moves()
    await owner.press(page.getByRole('button', { name: /^(Menu|Pause)$/ }).last())
    for (const button of ['Save and leave', 'Exit']) await owner.press(button)
  }
  const pressUntilScored = (keys) =>
    expect(async () => {
      for (const key of keys) await page.keyboard.press(key)
      await expect(page.getByRole('img', { name: /^Score [1-9]/ })).toBeVisible({ timeout: 100 })
    }).toPass({ intervals: [0], timeout: 60_000 })

  await play('2048', async () => {
    await pressUntilScored('asdw')
    await owner.press('Hint')
    await expect.poll(() => readSave(dataDir, '2048').actions.at(-1)?.[1].type).toBe('hint')
  })
  await play('FriendsPang', async () => {
    const [racer, { move }] = [new RacePlayer(page, 'Solo'), await new PangPlayer({ page, dataDir }).look(0)]
    await racer.swipe(await racer.pointOf(move.swap, 7), move.to, 60)
    await pressUntilScored([])
  })
  await play('Random Tower Defense', async () => {
    await new RacePlayer(page, 'Solo').drawTowers(2)
    await pressUntilScored([])
  })
})

const SHORT_GAMES = {
  holymoly: { days: 1, laps: 1, seconds: { role: 2, guess: 2, result: 2 } },
  guess: { rounds: 1, seconds: { draw: 3 } },
  relay: { steps: 3 },
  bluff: { rounds: 1 },
}

test('as the TV it hosts each party game to its end, and serves a phone', async ({
  openBrowser,
  newFolder,
  later,
  watch,
}) => {
  const { page, dataDir, owner } = await install({ newFolder, later, watch })
  await owner.host('tv')
  const link = new URL(await owner.scanQrCode())
  const guests = []
  for (const name of ['Ada', 'Bo', 'Cy']) guests.push(await joinAs(link.origin, name, link.searchParams.get('room')))
  later(() => guests.forEach((each) => each.close()))
  const [leader] = guests
  async function hostGame(settings, play) {
    await leader.send('settings', settings)
    for (const guest of guests) await guest.try('ready', { ready: true })
    await leader.send('start')
    await play()
    await expect(page.getByRole('region', { name: 'The result' })).toBeVisible()
    await leader.send('lobby')
  }
  for (const [game, settings] of Object.entries(SHORT_GAMES))
    await hostGame({ play: game, [game]: settings }, () => Promise.all(guests.map((each) => playAlong(each, game))))
  await hostGame({ play: 'race', race: { game: '2048', seconds: 15 } }, async () => {
    await leader.until(() => leader.room.race?.phase === 'racing')
    await page.locator('.game-canvas').first().waitFor()
    await expect(page.locator('.count-in')).toHaveCount(0)
    expect(await new Racer(leader).play(30, 2)).toBeGreaterThan(0)
    await leader.until(() => leader.room.race.result)
  })
  await expect
    .poll(() => readData(dataDir, 'results.json').map(({ game }) => game))
    .toEqual([...Object.keys(SHORT_GAMES), 'race'])

  const phone = new Player(await openBrowser(PHONE), 'Mina', { touch: true })
  await phone.join(link.href)
  await phone.sees('I’m ready')
  await owner.sees('Mina')
})
