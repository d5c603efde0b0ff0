import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { Client, joinAs } from '../support/client'
import { asLanUrl } from '../support/programs'
import { writeData } from '../support/saves'
import { expectAccessible } from './support/accessibility'
import { expect, LAPTOP, PHONE, test } from './support/arcade'
import { Player } from './support/player'

test('the teacher is told of a room’s own rules and of a deleted pack', async ({ openApp, newFolder, later }) => {
  const dataDir = newFolder()
  writeData(dataDir, 'packs.json', [
    { id: 'week', name: 'Week 3', words: [{ ko: 'kite', en: 'kite', category: '', aliases: [] }] },
  ])
  const { page } = await openApp({ dataDir })
  const teacher = new Player(page, 'Teacher')
  await teacher.press('Host a party')
  await teacher.press(page.getByRole('button', { name: 'Teach a class' }))
  for (const rooms of [3, 2]) {
    await teacher.press('One room fewer')
    await expect(page.locator('.class-room')).toHaveCount(rooms)
  }
  const { origin } = new URL(await teacher.scanQrCode())
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']) {
    const pupil = await joinAs(origin, name)
    later(() => pupil.close())
  }
  await teacher.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('checkbox', { name: 'Week 3' }).click()
    await teacher.press('My words')
    await teacher.press('Delete')
    await teacher.press(page.getByRole('dialog', { name: 'Delete this pack?' }).getByRole('button', { name: 'Delete' }))
    await page.keyboard.press('Escape')
    await expect(dialog.getByRole('checkbox', { name: 'All' })).not.toBeChecked()
  })
  await teacher.sees('The chosen word pack was deleted')
  await expect(teacher.button('Start all')).toBeDisabled()

  await teacher.press(page.locator('.class-room').first())
  await teacher.changeRoomSettings((dialog) => dialog.getByRole('radio', { name: 'Classic' }).click())
  await teacher.press('Leave room')
  await expect(page.locator('.class-room')).toHaveText([/Needs 1 more.*Own rules: Classic/, /No words/])
  await expectAccessible(page)
})

test('a class is dealt into rooms by one code, and plays Kids under the owner’s eye', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { page } = await openApp()
  const teacher = new Player(page, 'Teacher')
  await teacher.press('Host a party')
  await teacher.sees('Choose Allow')
  await teacher.press(page.getByRole('button', { name: 'Teach a class' }))
  await teacher.sees('Room 1')
  for (let rooms = await page.locator('.class-room').count(); rooms > 2; rooms--) {
    await teacher.press('One room fewer')
    await expect(page.locator('.class-room')).toHaveCount(rooms - 1)
  }
  const link = await teacher.scanQrCode()
  const child = new Player(await openBrowser(PHONE), 'Nari', { touch: true })
  await child.join(link)
  await child.sees('Room 1')
  const others = []
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) {
    const other = await new Client(new URL(link).origin).connect()
    later(() => other.close())
    await other.send('name', { name })
    await other.until(() => other.room)
    others.push(other)
  }
  await expect(page.locator('.class-room .class-players')).toHaveText(['NariBoDi', 'AdaCyEd'])
  await child.sees('Waiting for the host to start')
  await expectAccessible(page)

  const tv = new Player(await openBrowser(LAPTOP), 'TV')
  await tv.page.goto(asLanUrl(link))
  await tv.press(tv.page.getByRole('button', { name: 'TV' }))
  await tv.press(tv.page.getByRole('button', { name: 'Room 1' }))

  await teacher.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('radio', { name: 'Kids' }).click()
    await dialog.getByRole('radiogroup', { name: 'Days' }).getByRole('radio', { name: '1' }).click()
    await dialog.getByRole('radiogroup', { name: 'Turns each' }).getByRole('radio', { name: '1' }).click()
  })
  await teacher.setSeconds({ role: 2, draw: 3, talk: 2, vote: 2, guess: 60, result: 2 })
  await teacher.press('Start all')
  const [ada] = others
  await ada.until(() => ada.phase?.name === 'draw' && ada.phase.drawerId === ada.id)
  await ada.play('draw', { seq: 0, op: 'start', points: [200, 500, 800, 500] })
  // Too small for any pixel to be all ink, so it is compared with the paper in its corner.
  const isInked = (canvas) => {
    const at = (share) => canvas.getContext('2d').getImageData(canvas.width * share, canvas.width * share, 1, 1).data
    return at(0.5).join() !== at(0).join()
  }
  await expect.poll(() => page.locator('.class-room').last().locator('.picture').evaluate(isInked)).toBe(true)
  await teacher.press('Pause all')
  for (const screen of [child, tv]) await screen.sees('Paused')
  await ada.until(() => ada.room.match.paused)
  await teacher.press('Resume all')

  const choices = child.page.locator('.answer-choices button')
  await expect(choices).toHaveCount(8, { timeout: 60_000 })
  await expectAccessible(child.page)
  await child.press(choices.first())
  for (const other of others) {
    await other.until(() => other.phase.name === 'guess')
    await other.play('answer', { text: other.phase.choices[0].en, send: true })
  }
  const [download] = await Promise.all([child.page.waitForEvent('download'), child.press('Save as PNG')])
  expect(PNG.sync.read(readFileSync(await download.path())).width).toBeGreaterThanOrEqual(1000)
})

test('the owner renames, mutes, reseats and removes a guest, and locks the party', async ({ openApp, openBrowser }) => {
  const { page } = await openApp()
  const owner = new Player(page, 'Host')
  await owner.host('player')
  const link = await owner.scanQrCode()
  await owner.press('Can’t get in?')
  await owner.sees('The firewall')
  await owner.press('Close')
  const guest = new Player(await openBrowser(PHONE), 'Rude', { touch: true })
  await guest.join(link)
  await owner.press('Guests 1')
  await owner.press('Rename Rude')
  const rename = page.getByRole('dialog', { name: 'Rename Rude' })
  await rename.getByRole('textbox').fill('Polite')
  await owner.press(rename.getByRole('button', { name: 'Save' }))
  await guest.sees('Polite')
  await owner.press('Mute Polite')
  await expect(guest.page.getByPlaceholder('The host muted you.')).toBeDisabled()
  await expectAccessible(page)
  await owner.press('Close')

  await guest.page.close()
  await owner.sees('Away')
  const again = new Player(await openBrowser(PHONE), 'Polite', { touch: true })
  await again.join(link)
  await again.press('That’s my seat')
  await owner.press('Give the seat back')
  await again.sees('Host’s room')

  await owner.press('Guests 1')
  const dialog = page.getByRole('dialog', { name: 'Guests' })
  await dialog.getByRole('switch', { name: 'Lock the party' }).click()
  await dialog.getByRole('button', { name: 'Remove Polite' }).click()
  await owner.press('Remove')
  await again.sees('You are out of the party')
  const stranger = new Player(await openBrowser(PHONE), 'New', { touch: true })
  await stranger.join(link)
  await stranger.sees('The party is locked')
})

test('a host stays awake, and closing its window asks first and then tells the guests', async ({
  openApp,
  openBrowser,
}) => {
  const { app, page } = await openApp()
  const isAwake = () => app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))
  const owner = new Player(page, 'Host')
  await owner.sees('Host a party')
  expect(await isAwake()).toBe(false)
  await owner.host('player')
  expect(await isAwake()).toBe(true)
  const guest = new Player(await openBrowser(PHONE), 'Ada', { touch: true })
  await guest.join(await owner.scanQrCode())
  await guest.sees('Host’s room')

  /** Stands in for the system's message box, which stays open until `answer`. */
  const closeWindow = () =>
    app.evaluate(
      ({ dialog, BrowserWindow }) =>
        new Promise((asked) => {
          dialog.showMessageBox = (_, { message, buttons }) =>
            new Promise((resolve) => {
              globalThis.press = (button) => resolve({ response: buttons.indexOf(button) })
              asked(message)
            })
          BrowserWindow.getAllWindows()[0].close()
        }),
    )
  const answer = (button) => app.evaluate((_, name) => globalThis.press(name), button)
  expect(await closeWindow()).toBe('End the party and close Oraksil?')
  await answer('Keep playing')
  await guest.say('Still here')
  await owner.sees('Still here')
  await closeWindow()
  // The app may be gone before it can reply.
  await answer('End party').catch(() => undefined)
  await guest.sees('The party is over')
})
