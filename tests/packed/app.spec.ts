import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, PHONE, test } from '../e2e/support/arcade'
import { Player } from '../e2e/support/player'
import { SoloPlayer } from '../e2e/support/solo-player'
import { appFlags, DEVTOOLS_LINE, windowAt } from '../support/electron'
import { ROOT, run } from '../support/programs'
import { readSave } from '../support/saves'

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

test('away from the checkout, it plays a solo game and hosts a guest', async ({
  openBrowser,
  newFolder,
  later,
  watch,
}) => {
  const [installed, dataDir] = [join(newFolder(), 'My 게임'), newFolder()]
  cpSync(PACKED, installed, { recursive: true, verbatimSymlinks: true })
  const flags = [...appFlags(dataDir), '--remote-debugging-port=0', '--lang=en-US']
  const app = run(join(installed, PROGRAM), flags, { cwd: installed, env: { ...process.env, LANGUAGE: 'en_US' } })
  later(() => app.stop())
  const { page } = await windowAt(await app.printed(DEVTOOLS_LINE, 'stderr'))

  const owner = new SoloPlayer({ page: watch(page) })
  for (const button of ['Settings', 'About']) await owner.press(button)
  await owner.sees('Permission is hereby granted')
  await owner.press('Close')
  await owner.press(page.getByRole('button', { name: '2048' }))
  await owner.press('Start')
  await owner.press('Let’s go!')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  for (const key of 'asdwasdwasdw') await page.keyboard.press(key)
  await expect(page.getByRole('img', { name: /^Score [1-9]/ })).toBeVisible()
  await owner.press('Hint')
  await expect.poll(() => readSave(dataDir, '2048').actions.at(-1)?.[1].type).toBe('hint')
  for (const button of ['Menu', 'Save and leave', 'Exit']) await owner.press(button)

  await owner.host('player')
  const guest = new Player(await openBrowser(PHONE), 'Mina', { touch: true })
  await guest.join(await owner.scanQrCode())
  await guest.say('Hello from a phone')
  await owner.sees('Hello from a phone')
})
