import { WORDS } from '../../shared/words/built-in'
import { expect, LAPTOP, PHONE, test } from './support/arcade'
import { Player } from './support/player'

test.use({ reducedMotion: 'no-preference' })

const DAYS = 3

async function currentDrawer(players) {
  let drawer
  await expect
    .poll(async () => {
      const drawing = await Promise.all(players.map((player) => player.isDrawing()))
      return (drawer = players[drawing.indexOf(true)])?.name
    })
    .toBeTruthy()
  return drawer
}

async function expectInk(players, point) {
  for (const player of players) await expect.poll(() => player.inkAt(point), `${player.name} sees ink`).toBe(255)
}

test('a whole three-day game: Electron hosts, and three guests come by the QR code', async ({
  openApp,
  openBrowser,
}) => {
  test.setTimeout(420_000)
  const { app, page, dataDir } = await openApp()
  const host = new Player(page, 'Host')
  const hana = new Player(await openBrowser({ ...PHONE, locale: 'ko-KR' }), '하나', { language: 'ko', touch: true })
  const joon = new Player(await openBrowser({ ...PHONE, reducedMotion: 'reduce' }), 'Joon', { touch: true })
  const sol = new Player(await openBrowser({ ...LAPTOP, reducedMotion: 'reduce' }), '<i>Sol</i>')
  const guests = [hana, joon, sol]
  const players = [host, ...guests]
  const each = (action) => Promise.all(players.map(action))

  await test.step('the guests scan and join', async () => {
    await host.host('player')
    const link = await host.scanQrCode()
    for (const guest of guests) {
      await guest.join(link)
      await guest.press(guest.words.room.imReady)
      expect(await guest.page.evaluate(() => isSecureContext)).toBe(false)
    }
    await hana.say('<b>안녕</b>')
    await each((player) => player.sees('<b>안녕</b>'))
  })

  await test.step('the leader sets the room and starts', async () => {
    await host.changeRoomSettings((dialog) =>
      dialog.getByRole('radiogroup', { name: 'Turns each' }).getByRole('radio', { name: '1' }).click(),
    )
    await host.setSeconds({ role: 3, draw: 120, talk: 120, vote: 15, guess: 120, result: 8 })
    await host.press('Start game')
  })

  const expectedPoints = Object.fromEntries(players.map((player) => [player.name, 0]))
  const words = []

  for (let day = 1; day <= DAYS; day++) {
    await test.step(`day ${day}`, async () => {
      await each((player) => player.sees(player.words.days[day - 1]))
      const peeks = await each((player) => player.peek())
      const human = players[peeks.indexOf(null)]
      const ghosts = players.filter((player) => player !== human)
      const word = WORDS.find((entry) => peeks.includes(entry.en))
      expect(peeks).toEqual(players.map((player) => (player === human ? null : player === hana ? word.ko : word.en)))
      words.push(word.en)

      const drawn = new Set()
      while (drawn.size < players.length) {
        const drawer = await currentDrawer(players.filter((player) => !drawn.has(player)))
        const y = 0.1 + drawn.size * 0.2 + day * 0.03
        await drawer.draw([0.1, y], [0.25, y], [0.4, y])
        await expectInk(players, [0.25, y])

        if (drawer === hana && day === 2) {
          await hana.page.reload()
          await expect.poll(() => hana.isDrawing()).toBe(true)
          await expectInk([hana], [0.25, y])
          expect(await hana.peek()).toBe(peeks[1])
        }
        if (day === 1) {
          await drawer.draw([0.5, 0.95], [0.7, 0.95])
          await expectInk(players, [0.6, 0.95])
          await drawer.press(drawer.words.draw.undo)
          for (const player of players) await expect.poll(() => player.inkAt([0.6, 0.95])).toBe(0)
        }
        await drawer.draw([0.6, y], [0.9, y])
        await drawer.press(drawer.words.match.done)
        drawn.add(drawer)
      }

      await each((player) => player.press(player.words.talk.ready))
      const isCaught = day !== 2
      await Promise.all(
        ghosts.map((ghost) => (isCaught ? ghost.voteFor(human.name) : ghost.press(ghost.words.vote.abstain))),
      )
      await host.sees('3 of 4 voted')
      await human.press(human.words.vote.abstain)

      const isRight = day !== 1
      await each((player) =>
        player.answer(player === human ? (isRight ? ` ${word.en.toUpperCase()} ` : 'no clue') : `Title ${day}`),
      )
      await each((player) => player.sees(isCaught ? player.words.result.caught : player.words.result.escaped))
      expectedPoints[human.name] += (isCaught ? 0 : 2) + (isRight ? 2 : 0)
      for (const ghost of ghosts) expectedPoints[ghost.name] += isCaught ? 2 : 0
    })
  }

  await each((player) => expect(player.button(player.words.room.rematch)).toBeVisible())
  const [summary, ...guestSummaries] = await each((player) => player.readSummary())
  for (const guestSummary of guestSummaries) expect(guestSummary).toEqual(summary)
  expect(summary.pictures.map((inks) => inks.length)).toEqual([4, 4, 4])
  expect(Object.fromEntries(summary.standings.map(({ name, points }) => [name, points]))).toEqual(expectedPoints)
  const best = Math.max(...Object.values(expectedPoints))
  for (const { points, won } of summary.standings) expect(won).toBe(points === best)
  expect(new Set(words).size).toBe(DAYS)

  await test.step('the result is there after a restart', async () => {
    await app.close()
    await hana.sees('파티가 끝났어요')
    const owner = new Player((await openApp({ dataDir })).page, 'Host')
    await owner.press(owner.page.getByRole('tab', { name: 'Rankings' }))
    await expect(owner.page.getByRole('rowheader').first()).toBeVisible()
    await owner.press(owner.page.getByRole('button', { name: words.join(' · ') }))
    await expect.poll(() => owner.readSummary()).toEqual(summary)
    await owner.press('Close')
    await owner.press(owner.page.getByRole('tab', { name: 'Gallery' }))
    await expect(owner.page.getByRole('button', { name: words[0] })).toBeVisible()
    await owner.press(owner.page.getByRole('tab', { name: 'Friends' }))
    await owner.press('Add all 3 to Friends')
    await owner.sees('11 friends')
  })
})
