import { joinAs } from '../support/client'
import { Racer } from '../support/racer'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test as base } from './support/arcade'
import { Player } from './support/player'

/** The owner's TV, a phone, and two more guests. The first of those leads, and keeps the steps short. */
const test = base.extend({
  room: async ({ openApp, openBrowser, later }, use) => {
    const tv = new Player((await openApp()).page, 'TV')
    await tv.host('tv')
    const link = await tv.scanQrCode()
    const { origin, searchParams } = new URL(link)
    const [ada, bo] = [
      await joinAs(origin, 'Ada', searchParams.get('room')),
      await joinAs(origin, 'Bo', searchParams.get('room')),
    ]
    later(() => [ada, bo].forEach((guest) => guest.close()))
    const phone = new Player(await openBrowser(PHONE), 'Nari', { touch: true })
    await phone.join(link)
    async function start(settings) {
      await ada.send('settings', settings)
      await bo.send('ready', { ready: true })
      await phone.press('I’m ready')
      await ada.until(() => ada.room.startRefusal === null)
      await ada.send('start')
    }
    await use({ tv, phone, ada, bo, link, start })
  },
})

const seconds = { role: 2, draw: 2, talk: 2, vote: 2, guess: 60, result: 2 }
/** As tall and as wide as the limits allow. */
const [TALL, WIDE] = [`x${'\u0302'.repeat(4)}`, '\u2e3b']

test('phones follow the room from a result to the lobby, and keep its pictures; no text leaves its row', async ({
  room,
}) => {
  const { tv, phone, ada, bo, start } = room
  await bo.send('name', { name: WIDE.repeat(12) })
  await ada.send('chat', { text: `x${'\u0302'.repeat(36)}${WIDE.repeat(40)}` })
  await phone.sees(TALL)
  await expect(phone.page.locator('.chat-line')).toHaveCSS('overflow', 'hidden')
  await expectAccessible(phone.page)
  await start({ holymoly: { days: 1, laps: 1, seconds } })
  for (const guest of [ada, bo]) {
    await guest.until(() => guest.phase.name === 'guess')
    await guest.play('answer', { text: WIDE.repeat(40), send: true })
  }
  await phone.answer('Kite')
  await phone.press('Rematch')
  for (const { page } of [tv, phone]) {
    await expectAccessible(page)
    expect(await page.locator('.ending-summary').evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0)
  }

  await tv.press('Lobby')
  await phone.sees('Not yet')
  await tv.page.getByRole('radio', { name: 'Race' }).click()
  await phone.sees('I’m ready')
  await phone.page.reload()
  await phone.sees('I’m ready')
  await expectAccessible(phone.page)
  await phone.press('Last result')
  await expect(phone.button('Save as PNG')).toBeVisible()
  await expectAccessible(phone.page)
})

test('the owner answers for a seat and lets a guest back from inside Guests, and a deserted room waits', async ({
  room,
  openBrowser,
}) => {
  const { tv, phone, ada, bo, link, start } = room
  await start({ holymoly: { seconds: { role: 120 } } })
  bo.close()
  async function openGuests() {
    await tv.press('Menu')
    await tv.press(tv.page.getByRole('button', { name: /^Guests/ }))
  }
  await openGuests()
  const guests = tv.page.getByRole('dialog', { name: 'Guests' })
  await expect(guests.getByText('Away')).toBeVisible()
  const claimant = new Player(await openBrowser(PHONE), 'Bo', { touch: true })
  await claimant.join(link)
  await claimant.press('That’s my seat')
  await expect(guests.getByText('says that they are Bo')).toBeVisible()
  await expectAccessible(tv.page)
  await tv.press('No')
  await claimant.sees('The host said no')
  await expectAccessible(claimant.page)
  await bo.connect()

  await ada.send('chat', { text: 'Oops' })
  await tv.press(guests.getByRole('button', { name: 'Remove Nari' }))
  await tv.press('Remove')
  await phone.sees('You are out of the party')
  await tv.sees('Fewer than three players were left')
  await openGuests()
  await expectAccessible(tv.page)
  await tv.press('Let Nari back in')
  await phone.sees('Oops')
  for (let open = 2; open > 0; open--) await tv.page.keyboard.press('Escape')

  await start({})
  await phone.sees('Hold to peek')
  for (const guest of [ada, bo]) guest.close()
  await phone.page.goto('about:blank')
  await tv.sees('Everyone lost the connection')
  await expectAccessible(tv.page)
  await phone.page.goBack()
  for (const guest of [ada, bo]) await guest.connect()
  await phone.sees(/You are (a ghost|the human)/)
})

test('a race says whom it waits for and that it was called off, and a Cup why a round is played again', async ({
  room,
}) => {
  const { tv, phone, ada, bo, start } = room
  const race = { game: '2048', mode: 'even-6', seconds: 15 }
  await start({ play: 'race', race })
  await ada.send('stop')
  for (const screen of [tv, phone]) {
    await screen.sees('called off before it started')
    await screen.sees('No winner')
  }
  await expectAccessible(phone.page)

  await start({})
  await ada.until(() => ada.room.race.phase === 'waiting')
  for (const screen of [tv, phone]) await screen.sees('Waiting for Ada, Bo')
  await expectAccessible(tv.page)
  await expectAccessible(phone.page)
  await new Racer(bo).play(450, 3)
  await ada.send('stop')
  await phone.sees('Bo wins!')

  await start({ play: 'cup', cup: [{ game: 'holymoly' }, race, race] })
  await bo.send('leave room')
  for (const screen of [tv, phone]) {
    await screen.sees('so it is played again. The room has too many or too few players')
    await expectAccessible(screen.page)
  }
  await ada.send('leave room')
  await tv.press('Start now')
  await tv.sees('fewer than two players were left')
  await expectAccessible(tv.page)
})
