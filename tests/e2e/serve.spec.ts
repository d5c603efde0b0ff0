import { join } from 'node:path'
import { ARCADE_LINE, CLI, PARTY_LINE, ROOT, run, serve } from '../support/programs'
import { expect, LAPTOP, test } from './support/arcade'
import { Player } from './support/player'

test('`oraksil serve` is the same arcade in a browser, behind the owner’s key', async ({
  newFolder,
  openBrowser,
  later,
}) => {
  const command = serve(newFolder())
  later(() => command.stop())
  const url = await command.printed(ARCADE_LINE)
  const owner = new Player(await openBrowser(LAPTOP), 'Host')

  await owner.page.goto(new URL(url).origin)
  await owner.sees('This link is incomplete')
  await owner.page.goto(`${url}0`)
  await owner.sees('open the new Arcade link')

  await owner.page.goto(url)
  await owner.sees('Host a party')
  expect(command.output.stdout).not.toMatch(PARTY_LINE)
  await owner.host('player')
  const link = await owner.scanQrCode()
  expect(new URL(link).origin).toBe(await command.printed(PARTY_LINE))
  await new Player(await openBrowser(), 'Guest', { touch: true }).join(link)
  await owner.sees('Players 2/12')

  expect(await command.stop('SIGINT')).toBe(0)
  await owner.sees('The arcade has stopped')
})

test('with --party, the owner’s page goes straight to the party', async ({ newFolder, openBrowser, later }) => {
  const command = serve(newFolder(), '--party')
  later(() => command.stop())
  const partyUrl = await command.printed(PARTY_LINE)
  const owner = new Player(await openBrowser(LAPTOP), 'Host')
  await owner.page.goto(await command.printed(ARCADE_LINE))
  await owner.press('Use it as the TV')
  expect(await owner.scanQrCode()).toBe(`${partyUrl}/`)
})

for (const [flag, value, advice] of [
  ['--port', '70000', 'from 0 to 65535'],
  ['--bind', 'everywhere', 'Give an IP address'],
]) {
  test(`${flag} ${value} is refused with advice`, async ({ newFolder }) => {
    const command = run(process.execPath, [CLI, 'serve', '--no-open', '--data', newFolder(), flag, value])
    expect(await command.exited).toBe(1)
    expect(command.output.stderr).toContain(advice)
  })
}

test('`npm start` says when there is no Electron binary, and serves instead', async ({ newFolder, later }) => {
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: newFolder() }
  const flags = ['--no-open', '--bind', '127.0.0.1', '--data', newFolder()]
  const command = run(process.execPath, [join(ROOT, 'build/start.js'), ...flags], { env })
  later(() => command.stop())
  expect((await fetch(await command.printed(ARCADE_LINE))).status).toBe(200)
  expect(command.output.stderr).toContain('There is no Electron binary')
})
