import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { drawHouse, HOUSE } from './support/doodles'
import { Player } from './support/player'

test('after a crash the app offers the party, and phones return to their seats and pictures with no tap', async ({
  openApp,
  openBrowser,
}) => {
  const first = await openApp()
  const host = new Player(first.page, 'Host')
  await host.page.getByRole('radio', { name: 'Fake Titles' }).click()
  await host.host('player')
  const link = await host.scanQrCode()
  const phones = []
  for (const name of ['Ada', 'Bo']) {
    const phone = new Player(await openBrowser(), name, { touch: true })
    await phone.join(link)
    await phone.press('I’m ready')
    phones.push(phone)
  }
  const [ada] = phones
  await host.press('Start game')
  const prompt = await ada.page.locator('.subject-sentence').innerText()
  await drawHouse(ada)
  // The most that may be lost.
  await ada.page.waitForTimeout(5000)
  first.app.process().kill('SIGKILL')
  await ada.sees('Reconnecting…')

  const again = new Player((await openApp({ dataDir: first.dataDir })).page, 'Host')
  await again.sees('Host, Ada, Bo')
  await expectAccessible(again.page)
  await again.press('Resume the party')
  for (const player of [again, ...phones]) await player.sees('Paused')
  await again.press('Resume')
  await ada.sees(prompt)
  await ada.page.locator('.canvas-live').waitFor()
  expect(await ada.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
  await ada.press('Done')
  await ada.sees('Done! Waiting for 2 more.')

  await again.endParty()
  await again.sees('Host a party')
  await expect.poll(() => existsSync(join(first.dataDir, 'party.checkpoint'))).toBe(false)
  await expect(again.button('Resume the party')).toHaveCount(0)
})
