import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Server } from 'socket.io'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { PARTY_LINE, ROOT, run, serveFlags } from '../support/programs'
import { readData } from '../support/saves'
import { expect, test } from './support/arcade'
import { Player } from './support/player'

const COPIED = [
  'build',
  'electron',
  'renderer',
  'shared',
  'tests/games',
  'electron.vite.config.ts',
  'package.json',
  'tsconfig.base.json',
  'LICENSE',
]

/** A copy of the product, built with one more entry in each catalog and no other change. */
async function buildWithLowest(dir) {
  for (const path of COPIED) cpSync(join(ROOT, path), join(dir, path), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'))
  for (const [catalog, file, entry] of [
    ['shared/catalog/party.ts', 'rules', 'lowestRules'],
    ['renderer/catalog/index.ts', 'face', 'lowestFace'],
  ]) {
    const source = readFileSync(join(dir, catalog), 'utf8').replace(/(games: \[.*)\]/, `$1, ${entry}]`)
    writeFileSync(join(dir, catalog), `import { ${entry} } from '../../tests/games/lowest/${file}'\n${source}`)
  }
  const build = run('npm', ['run', 'build'], { cwd: dir })
  expect(await build.exited, build.output.stderr).toBe(0)
}

/** The app at another's party. Gives the addresses that it hands to the system's browser. */
async function visit({ app, page }, url) {
  await app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (address) => void globalThis.opened.push(address)
  })
  await page.getByRole('button', { name: 'Join', exact: true }).click()
  await page.getByRole('textbox', { name: 'Address' }).fill(url)
  await page.keyboard.press('Enter')
  return () => app.evaluate(() => globalThis.opened)
}

test('a game added to the two catalogs plays in a room and a Cup and is stored, and an app without it offers the browser', async ({
  later,
  newFolder,
  openApp,
  openBrowser,
}) => {
  test.slow()
  const [dir, dataDir] = [newFolder(), newFolder()]
  await buildWithLowest(dir)
  const host = run(process.execPath, [join(dir, 'out/main/cli.cjs'), ...serveFlags(dataDir), '--party'])
  later(() => host.stop())
  const url = await host.printed(PARTY_LINE)
  const [ada, bo] = [new Player(await openBrowser(), 'Ada'), new Player(await openBrowser(), 'Bo')]
  await ada.join(url)
  await ada.press(ada.words.hall.create)
  await ada.press(ada.page.getByRole('button', { name: 'Public room' }))
  await ada.press(ada.page.getByRole('radio', { name: 'Lowest' }))
  await bo.join(url)
  await bo.press(bo.words.hall.random)
  await bo.press(bo.words.room.imReady)

  async function playRound() {
    await ada.press('Pick 2')
    await bo.press('Pick 1')
  }
  await ada.press('Start game')
  await playRound()
  await expect(ada.page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toContainText(['Bo', 'Ada'])

  await ada.press('Lobby')
  const opened = await test.step('an app that lacks the game', async () => {
    const app = await openApp()
    const visitor = new Player(app.page, 'Cy')
    const read = await visit(app, url)
    await visitor.giveName()
    await visitor.press(visitor.words.hall.random)
    await visitor.sees('This app does not have that game')
    await visitor.press('Open in a browser')
    await expect.poll(read).toHaveLength(1)
    return read()
  })
  expect(opened[0]).toMatch(new RegExp(`^${url}/?\\?room=\\w+$`))

  await ada.press(ada.page.getByRole('radio', { name: 'Arcade Cup' }))
  await ada.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('radio', { name: 'Quick' }).click()
    await expect(dialog.getByRole('combobox', { name: 'Round' })).toHaveCount(3)
    for (const round of await dialog.getByRole('combobox', { name: 'Round' }).all()) {
      await round.selectOption({ label: 'Lowest' })
      await expect(round).toHaveValue('lowest')
    }
  })
  await bo.press(bo.words.room.imReady)
  await ada.press('Start game')
  for (let round = 1; round <= 3; round++) {
    await playRound()
    if (round < 3) await ada.press('Start now')
  }
  await ada.sees('Rematch')

  await host.stop()
  const rows = readData(dataDir, 'results.json')
  expect(rows.map(({ game, winners }) => [game, winners])).toEqual(
    ['lowest', 'lowest', 'lowest', 'lowest', 'cup'].map((game) => [game, [{ name: 'Bo' }]]),
  )
  expect(readData(dataDir, `results/${rows[0].id}.json`).detail.picks).toMatchObject([{ number: 2 }, { number: 1 }])
})

test('the app offers the browser at a host older than itself', async ({ later, openApp }) => {
  const server = createServer()
  const io = new Server(server)
  // As version 1.0 greets a guest.
  io.on('connection', (socket) => socket.emit('welcome', { token: 'token' }))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  later(() => io.close())
  const url = `http://127.0.0.1:${server.address().port}`

  const app = await openApp()
  const read = await visit(app, url)
  const visitor = new Player(app.page, 'Cy')
  await visitor.sees('The host has another version')
  await visitor.press('Open in a browser')
  await expect.poll(read).toEqual([expect.stringContaining(url)])
})
