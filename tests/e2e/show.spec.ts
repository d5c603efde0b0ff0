import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { nextDrawer, pickWord } from './support/guess'
import { Player } from './support/player'

/** Keeps the loops that a page plays, by listening in on Web Audio. */
function listenForLoops() {
  const { start, stop } = AudioBufferSourceNode.prototype
  window.loops = new Set()
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.loop) window.loops.add(this)
    start.apply(this, args)
  }
  AudioBufferSourceNode.prototype.stop = function (...args) {
    window.loops.delete(this)
    stop.apply(this, args)
  }
}
const musicOf = (page) =>
  page.evaluate(
    () =>
      [...window.loops].map(({ buffer, playbackRate }) => ({
        seconds: Math.round(buffer.duration),
        isFast: playbackRate.value > 1,
      }))[0],
  )

test('the owner plays on the laptop while a second window puts on the show', async ({
  openApp,
  openBrowser,
  watch,
}) => {
  const { app, page } = await openApp()
  await app.context().addInitScript(listenForLoops)
  await page.evaluate(listenForLoops)
  const owner = new Player(page, 'Host')
  await page.getByRole('radio', { name: 'Sketch & Guess' }).click()
  await owner.host('player')
  const link = await owner.scanQrCode()
  await expect.poll(() => musicOf(page)).toEqual({ seconds: 37, isFast: false })

  const phone = await openBrowser(PHONE)
  await phone.addInitScript(listenForLoops)
  const guest = new Player(phone, 'Mina', { touch: true })
  await guest.join(link)
  await guest.press('Change your character or name')
  await guest.press('Cat')
  await expectAccessible(phone)
  await guest.press('Draw your own face')
  await guest.take('Red')
  await guest.draw([0.3, 0.4], [0.4, 0.3], [0.45, 0.4])
  await guest.draw([0.3, 0.6], [0.5, 0.75], [0.7, 0.6])
  await expectAccessible(phone)
  await guest.press('Done')
  await guest.press('Close')
  await expect(guest.button('React')).toHaveCount(0)
  const other = new Player(await openBrowser(PHONE), 'Bo', { touch: true })
  await other.join(link)
  await other.press('I’m ready')

  await owner.press('Guests 2')
  await owner.press(page.getByRole('switch', { name: 'Lock the party' }))
  await owner.press('Close')
  const [second] = await Promise.all([app.waitForEvent('window'), owner.press('Open a TV window')])
  const tv = new Player(watch(second), 'TV')
  await second.emulateMedia({ reducedMotion: 'reduce' })
  await expect(second.locator('.seat', { hasText: 'Mina' }).locator('[stroke="var(--paint-red)"]')).toHaveCount(2)
  expect(await tv.scanQrCode()).toBe(link)
  expect(await second.evaluate(() => window.oraksil)).toBeUndefined()
  await expect(tv.button('Start game')).toHaveCount(0)
  await expect
    .poll(() => Promise.all([page, second, phone].map(musicOf)))
    .toEqual([undefined, { seconds: 37, isFast: false }, undefined])

  await guest.press('React')
  await Promise.all([
    second.locator('.floater[data-sticker=love] [stroke="var(--paint-red)"]').last().waitFor({ state: 'attached' }),
    guest.press('Love it'),
  ])
  await expectAccessible(second)
  await expectAccessible(phone)

  await owner.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Choosing' }).selectOption('60')
    await dialog.getByRole('combobox', { name: 'Drawing', exact: true }).selectOption('45')
  })
  await guest.press('I’m ready')
  await owner.press('Start game')
  await Promise.all([tv.sees('Everyone else types guesses.'), expect(owner.button('Skip')).toBeVisible()])
  await Promise.all([second, phone].map(expectAccessible))

  // Who draws first is drawn by lot.
  const players = [owner, guest, other]
  const drawer = await nextDrawer(players)
  const [quick, slow] = players.filter((player) => player !== drawer)
  await tv.sees(`${drawer.name}, pick a word on your phone`)
  const { en: word } = await pickWord(drawer)
  await drawer.page.locator('.canvas-live').waitFor()
  await drawer.draw([0.2, 0.2], [0.8, 0.8])
  await expect(second.locator('.cue-waiting bdi')).toHaveText([quick.name, slow.name])
  await quick.say(word)
  await expect(second.locator('.cue-waiting bdi')).toHaveText([slow.name])
  await expect(second.locator('.match-subject')).not.toContainText(word)
  await expect(second.locator('.legend li').first()).toContainText(quick.name)
  await guest.press('React')
  await Promise.all([
    expect.poll(() => musicOf(second), { timeout: 45_000 }).toEqual({ seconds: 32, isFast: true }),
    ...[phone, second].map(expectAccessible),
  ])

  for (const button of ['Menu', 'End game']) await owner.press(button)
  await owner.press(page.getByRole('dialog', { name: 'End this game?' }).getByRole('button', { name: 'End game' }))
  for (const each of [second, phone, page]) {
    await expect(each.locator('.awards li', { hasText: 'Fastest guess' })).toContainText(quick.name)
    await expectAccessible(each)
  }
  await Promise.all([second.waitForEvent('close'), owner.endParty()])
})
