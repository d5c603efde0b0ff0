import { withParty } from '../support/collections'
import { ARCADE_LINE, serve } from '../support/programs'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { centreOf, drag, fingerDrag } from './support/gestures'

const TABS = ['Play', 'Friends', 'Gallery', 'Rankings']
const isOn = (page, name) => expect(page.getByRole('tabpanel', { name })).not.toBeEmpty()

test('the tabs change by click, keys, drag and trackpad, and each fits the smallest window', async ({
  openApp,
  newFolder,
}) => {
  const { app, page } = await openApp({ dataDir: withParty(newFolder()) })
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(900, 640))
  await page.waitForFunction(() => innerWidth === 900)
  await expect(page.getByRole('tab')).toHaveText(TABS)
  for (const name of TABS) {
    await page.getByRole('tab', { name }).click()
    await isOn(page, name)
    await expectAccessible(page)
  }
  for (const [key, name] of [
    ['ArrowLeft', 'Gallery'],
    ['Control+Shift+Tab', 'Friends'],
    ['Control+Tab', 'Gallery'],
    ['ArrowRight', 'Rankings'],
    ['ArrowRight', 'Play'],
  ]) {
    await page.keyboard.press(key)
    await isOn(page, name)
  }

  await test.step('a swipe within one button does not press it, and an upright drag is no swipe', async () => {
    const tile = await centreOf(page.getByRole('button', { name: 'FriendsPang' }))
    await drag(page, [tile[0] - 50, tile[1]], [100, 0])
    await drag(page, [450, 200], [-90, 120])
    await isOn(page, 'Play')
  })
  for (const name of TABS.slice(1)) {
    await drag(page, [600, 420], [-200, 40])
    await isOn(page, name)
  }
  await drag(page, [300, 420], [200, -40])
  await isOn(page, 'Gallery')
  await page.mouse.wheel(-300, 5)
  await isOn(page, 'Friends')
})

test('a swipe in a game, an enlarged picture or a text field leaves the tabs alone', async ({ openApp }) => {
  const { page } = await openApp()
  const press = (name) => page.getByRole('button', { name }).first().click()
  await page.getByRole('tab', { name: 'Gallery' }).click()
  await press('Best friends')
  await drag(page, [600, 400], [-200, 0])
  await expect(page.getByRole('dialog', { name: 'Who’s human?' })).toBeVisible()
  await page.keyboard.press('Escape')
  await isOn(page, 'Gallery')

  await page.getByRole('tab', { name: 'Friends' }).click()
  await expect(page.getByText('8 friends')).toBeVisible()
  await drag(page, await centreOf(page.getByRole('searchbox')), [-150, 0])
  await page.keyboard.press('ArrowRight')
  await isOn(page, 'Friends')

  await page.getByRole('tab', { name: 'Play' }).click()
  for (const name of ['2048', 'Start', 'Let’s go!']) await press(name)
  await drag(page, [120, 600], [-100, 0])
  await page.keyboard.press('Escape')
  for (const name of ['Save and leave', 'Exit']) await press(name)
  await isOn(page, 'Play')
})

test('in browser mode a finger swipes through the tabs, over their lists too', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const command = serve(newFolder())
  later(() => command.stop())
  const page = await openBrowser(PHONE)
  await page.goto(await command.printed(ARCADE_LINE))
  await isOn(page, 'Play')
  for (const name of TABS.slice(1)) {
    await fingerDrag(page, [280, 450], [-180, 10])
    await isOn(page, name)
    if (name !== 'Rankings') await expectAccessible(page)
  }
})
