import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { devices } from '@playwright/test'
import { vCard } from '../support/collections'
import { ARCADE_LINE, asLanUrl, ROOT, serve } from '../support/programs'
import { expectAccessible } from './support/accessibility'
import { test as base, expect, LAPTOP, PHONE } from './support/arcade'
import { drag } from './support/gestures'
import { Player } from './support/player'

const test = base.extend({
  newPhone: ({ openBrowser }, use) =>
    use(async (options) => new Player(await openBrowser({ ...PHONE, ...options }), 'Phone', { touch: true })),

  owner: async ({ newFolder, openBrowser, later }, use) => {
    const command = serve(newFolder())
    later(() => command.stop())
    const owner = new Player(await openBrowser(LAPTOP), 'Host')
    await owner.page.goto(await command.printed(ARCADE_LINE))
    await owner.sees('Host a party')
    await use(owner)
  },
})

test('the Back guard is pushed only by presses, and holds only during a game', async ({ newPhone, room }) => {
  const phone = await newPhone()
  const { page } = phone
  await page.addInitScript(() => {
    const { pushState } = history
    window.pushedBy = []
    history.pushState = (...args) => (window.pushedBy.push(window.event?.type), pushState.apply(history, args))
  })
  await phone.join(room.link)
  await phone.press('I’m ready')
  await room.leader.send('add computer', { language: 'en' })
  await room.leader.until(() => room.leader.room.startRefusal === null)
  await room.leader.send('start')
  await page.locator('.match').waitFor()

  // The first thing that a player does in a game may be a stroke from the edge.
  await page.goBack()
  await phone.sees('To leave the game, use the menu')
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(2, 2)
  await page.goBack()
  await page.goBack()
  await expect(page.locator('.match')).toBeVisible()
  expect(await page.evaluate(() => window.pushedBy)).toEqual(['pointerup', 'pointerup', 'pointerup'])

  await page.touchscreen.tap(2, 2)
  await room.leader.send('stop')
  await page.locator('.match').waitFor({ state: 'detached' })
  await page.evaluate(() => history.back())
  await expect(page).toHaveURL('about:blank')
})

/** The video that keeps the screen on, once it plays, whether or not it is in the page. */
async function awakeVideo(phone, link) {
  await phone.page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => (window.video = this))
    }
  })
  await phone.join(link)
  await phone.sees('I’m ready')
  await expect.poll(() => phone.page.touchscreen.tap(2, 2).then(() => phone.page.evaluate('!!window.video'))).toBe(true)
  return phone.page.evaluateHandle(() => window.video)
}

test('an Android phone is kept awake by a muted video that fills the screen unseen', async ({ newPhone, room }) => {
  const phone = await newPhone({ userAgent: devices['Pixel 7'].userAgent })
  const video = await awakeVideo(phone, room.link)
  expect(await video.evaluate(({ muted, loop }) => ({ muted, loop }))).toEqual({ muted: true, loop: true })
  expect(await video.asElement().boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport })
  await expectAccessible(phone.page)
  await room.leader.send('remove', { playerId: room.leader.room.players[1].id })
  await expect.poll(() => video.evaluate(({ paused, isConnected }) => [paused, isConnected])).toEqual([true, false])
})

test('an iPhone’s video mixes with its music, and does not run out', async ({ newPhone, room }) => {
  const phone = await newPhone({ userAgent: devices['iPhone 14'].userAgent })
  // Safari has this, and Chromium does not.
  await phone.page.addInitScript(() => (navigator.audioSession ??= { type: 'auto' }))
  const video = await awakeVideo(phone, room.link)
  expect(await phone.page.evaluate(() => navigator.audioSession.type)).toBe('ambient')
  expect(await video.evaluate(({ muted, loop }) => ({ muted, loop }))).toEqual({ muted: false, loop: false })
  await expect.poll(() => video.evaluate((each) => each.webkitAudioDecodedByteCount * each.videoWidth)).toBeTruthy()
  await video.evaluate((each) => (each.currentTime = each.duration))
  await expect.poll(() => video.evaluate((each) => !each.paused && each.currentTime < each.duration / 2)).toBe(true)
})

test('the built style sheet stops iOS from enlarging text', () => {
  const dir = join(ROOT, 'out/renderer/assets')
  const sheets = readdirSync(dir).filter((name) => name.endsWith('.css'))
  expect(sheets.some((name) => readFileSync(join(dir, name), 'utf8').includes('-webkit-text-size-adjust:100%'))).toBe(
    true,
  )
})

test('a name that a keyboard composed past its limit is refused in the app’s words', async ({ newPhone, room }) => {
  const phone = await newPhone()
  await phone.page.goto(asLanUrl(room.link))
  await phone.press(phone.page.getByRole('textbox'))
  const session = await phone.page.context().newCDPSession(phone.page)
  await session.send('Input.imeSetComposition', { text: 'Bartholomewthegreat', selectionStart: 19, selectionEnd: 19 })
  await phone.press(phone.words.nameForm.enter)
  await phone.sees('That is too long')
})

test('an owner’s call on a link that died unnoticed fails, and is not made later', async ({ owner }) => {
  const { page } = owner
  await owner.press('Host a party')
  const sent = []
  const reconnected = page.waitForEvent('websocket', (socket) => !!socket.on('framesent', (frame) => sent.push(frame)))
  // As after a laptop's sleep: the ping is overdue, and no timer has yet run to say so.
  await page.getByRole('button', { name: owner.words.host.player.title }).evaluate((button) => {
    const { now } = Date
    Date.now = () => now() + 60_000
    button.click()
  })
  await reconnected
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
  await page.keyboard.press('Escape')
  await owner.press(page.getByRole('tab', { name: 'Friends' }))
  await owner.sees('8 friends')
  expect(sent.map(({ payload }) => payload).join()).not.toContain('party.start')
})

test('dragging across a phone number selects it, and stays on the tab', async ({ owner }) => {
  const { page } = owner
  await owner.press(page.getByRole('tab', { name: 'Friends' }))
  const buffer = Buffer.from(vCard('FN:Aaron', 'TEL:010-1234-5678'))
  await page
    .locator('.friends input[type=file]')
    .first()
    .setInputFiles({ name: 'a.vcf', mimeType: 'text/vcard', buffer })
  await owner.press(page.getByRole('button', { name: /Aaron/ }))
  await expect(page.locator('.friend-record')).toBeVisible()
  const number = page.getByRole('list', { name: /number/i }).getByRole('listitem')
  await number.hover()
  const { x, y, width, height } = await number.evaluate((row) => {
    const digits = new Range()
    digits.selectNode(row.lastChild)
    return digits.getBoundingClientRect().toJSON()
  })
  await drag(page, [x + width - 1, y + height / 2], [2 - width, 0])
  await expect(page.getByRole('tab', { name: 'Friends' })).toHaveAttribute('aria-selected', 'true')
  expect(await page.evaluate(() => String(getSelection()))).toContain('1234-5678')
})

test('focus goes to the next friend after a delete, and to the screen on entering a party', async ({ owner }) => {
  const { page } = owner
  await owner.press(page.getByRole('tab', { name: 'Friends' }))
  const rows = page.locator('.friend-row')
  await expect(rows).toHaveCount(8)
  const next = await rows.nth(3).textContent()
  await rows.nth(2).press('Enter')
  await owner.button('Delete').press('Enter')
  await expect(rows).toHaveCount(7)
  await expect(page.locator(':focus')).toHaveText(next)

  await owner.press(page.getByRole('tab', { name: 'Play' }))
  await owner.host('player')
  await expect(page.getByRole('main')).toBeFocused()
})
