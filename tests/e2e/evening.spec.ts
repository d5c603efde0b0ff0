import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Papa from 'papaparse'
import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { drawHouse } from './support/doodles'
import { saved } from './support/files'
import { Player } from './support/player'

const MARKUP = '</script><img src=x onerror="document.title=1">'

test('a guest takes the party home as one page, and the owner saves, prints and exports it later', async ({
  openApp,
  openBrowser,
  later,
  newFolder,
}) => {
  const { app, page } = await openApp()
  const owner = new Player(page, 'Host')
  await page.getByRole('radio', { name: 'Doodle Relay' }).click()
  await owner.host('tv')
  const link = new URL(await owner.scanQrCode())
  const guest = new Player(await openBrowser(), '민아', { touch: true })
  await guest.join(link.href)
  await guest.sees('Start game')
  for (const [name, text] of [
    ['=1+1', MARKUP],
    ['007', 'rude words'],
  ]) {
    const other = await joinAs(link.origin, name, link.searchParams.get('room'))
    later(() => other.close())
    await other.send('ready', { ready: true })
    let lastTurn
    other.socket.on('view', ({ room }) => {
      const { turn, step } = room.relay ?? {}
      if (turn === lastTurn) return
      lastTurn = turn
      if (step === 1) other.socket.emit('answer', { turn, text, send: true })
      if (step === 2)
        other.socket.emit('draw', {
          turn,
          seq: 0,
          op: 'start',
          colour: 'green',
          points: [100, 100, 500, 900, 900, 100],
        })
      if (step === 2) other.socket.emit('end turn', { turn })
    })
  }
  await guest.press('Start game')
  await guest.press('Skip')
  await guest.page.locator('.desk-answer input').fill('잠자는 집')
  await guest.press('Done')
  await guest.sees('Draw this!')
  await drawHouse(guest)
  await guest.press('Done')
  await guest.sees('Describe this!')
  for (const button of ['Menu', 'End game']) await owner.press(button)
  await owner.press(page.getByRole('dialog', { name: 'End this game?' }).getByRole('button', { name: 'End game' }))
  await owner.press('Hide “rude words” from everyone')
  await expect(guest.page.locator('.strip-text')).toHaveCount(2)

  const folder = newFolder()
  const [download] = await Promise.all([guest.page.waitForEvent('download'), guest.press('Save the whole party')])
  await download.saveAs(join(folder, 'guest.html'))
  await owner.endParty()
  await owner.press(page.getByRole('tab', { name: 'Gallery' }))
  await owner.press('Parties')
  await owner.sees('Doodle Relay')
  await expectAccessible(page)
  const owners = await saved(app, folder, expect.stringMatching(/^Our Oraksil party .+\.html$/), () =>
    owner.press('Save page'),
  )

  for (const file of [join(folder, 'guest.html'), owners]) {
    const home = await openBrowser({ ...PHONE, offline: true })
    await home.goto(pathToFileURL(file).href)
    await expect(home.locator('.evening-sentence')).toHaveCount(2)
    for (const text of [MARKUP, '잠자는 집', '=1+1']) await expect(home.getByText(text).first()).toBeVisible()
    expect(readFileSync(file, 'utf8')).not.toContain('rude')
    await expect(home.locator('img')).toHaveCount(3)
    const picture = home.locator('figure', { hasText: '민아' }).getByRole('button')
    await picture.tap()
    const frames = await picture.evaluate(async (button) => {
      const seen = new Set()
      for (const canvas = button.querySelector('canvas'); canvas.isConnected; await new Promise(requestAnimationFrame))
        seen.add(canvas.toDataURL())
      return seen.size
    })
    expect(frames).toBeGreaterThan(1)
  }

  const csv = await saved(app, folder, expect.stringMatching(/^Scores .+\.csv$/), () => owner.press('Scores'))
  const { data } = Papa.parse(readFileSync(csv, 'utf8'), { header: true })
  expect(data.map(({ Name, Game, Points }) => [Name, Game, Points].join()).sort()).toEqual([
    "'007,Doodle Relay,0",
    "'=1+1,Doodle Relay,0",
    '민아,Doodle Relay,0',
  ])

  // The system's print dialog cannot be driven, so what it would be given is looked at.
  await page.evaluate(() => (window.print = () => undefined))
  await owner.press('Print')
  await page.locator('.evening').waitFor({ state: 'attached' })
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('.evening canvas:visible')).toHaveCount(3)
  await expect(page.locator('.gallery')).toBeHidden()
})
