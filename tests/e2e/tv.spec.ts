import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { Player } from './support/player'

test('Classic on the TV: it shows the game and no secret, the owner runs it, and a late arrival is seated next', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { app, page } = await openApp()
  const tv = new Player(page, 'TV')
  await tv.host('tv')
  const link = await tv.scanQrCode()
  const { origin, searchParams } = new URL(link)
  const seats = []
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Pest']) {
    const seat = await joinAs(origin, name, searchParams.get('room'))
    later(() => seat.close())
    await seat.send('ready', { ready: true })
    seats.push(seat)
  }
  await expectAccessible(tv.page)
  await tv.press('Remove Pest')
  await tv.press('Remove')
  const pest = seats.pop()
  await pest.until(() => pest.view.notice)

  await tv.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('radio', { name: 'Classic' }).click()
    await dialog.getByRole('radiogroup', { name: 'Days' }).getByRole('radio', { name: '1' }).click()
    await expectAccessible(tv.page)
  })
  await tv.setSeconds({ role: 2, draw: 3, talk: 8, vote: 5, guess: 60, result: 5 })
  await tv.press('Start game')
  await tv.press('Skip')

  const reach = (name) => Promise.all(seats.map((seat) => seat.until(() => seat.phase?.name === name)))
  await reach('draw')
  const human = seats.find((seat) => seat.game.card.role === 'human')
  const ghosts = seats.filter((seat) => seat !== human)
  const drawer = seats.find((seat) => seat.id === seat.phase.drawerId)
  await drawer.play('draw', { seq: 0, op: 'start', points: [200, 500, 800, 500] })
  await ghosts[0].send('chat', { text: '1234567' })

  await reach('talk')
  await tv.press('Pause')
  const late = new Player(await openBrowser(PHONE), 'Late', { touch: true })
  expect(await tv.scanQrCode()).toBe(link)
  await late.join(link)
  await late.sees('You’re watching')
  for (const watcher of [tv, late]) {
    await watcher.sees('Paused')
    await expect.poll(() => watcher.inkAt([0.5, 0.5])).toBe(255)
    await expect(watcher.page.getByRole('textbox')).toHaveCount(0)
    await expect(watcher.page.getByText('1234567')).toHaveCount(0)
    await expect(watcher.page.getByText('Hold to peek')).toHaveCount(0)
    await expectAccessible(watcher.page)
  }
  await tv.press('Resume')

  await reach('vote')
  for (const ghost of ghosts) await ghost.play('vote', { playerId: human.id })
  await tv.sees('3 of 4 voted')
  await reach('guess')
  for (const seat of seats) await seat.play('answer', { text: seat === human ? 'no clue' : 'A line', send: true })
  await tv.sees(`Accused: ${human.view.you.name}`)

  await tv.sees('The ghosts win!')
  await tv.sees(`${human.view.you.name} was the human`)
  await tv.sees('Ghosts 1 : 0 Human')
  await expectAccessible(tv.page)

  await late.press('Rematch')
  for (const seat of seats) await seat.send('ready', { ready: true })
  await tv.press('Rematch')
  await late.sees('Hold to peek')

  await late.page.reload()
  await late.sees('Hold to peek')
  await app.close()
  await late.sees('The party is over')
})
