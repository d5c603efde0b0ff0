import { Client } from '../support/client'
import { readData } from '../support/saves'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { RacePlayer } from './support/race-player'

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } }

test('an Arcade Cup of all four games, from Electron and three phones, with a reload in a race', async ({
  openApp,
  openBrowser,
  later,
}) => {
  test.setTimeout(480_000)
  const { app, page, dataDir } = await openApp()
  const host = new RacePlayer(page, 'Host')
  const hana = new RacePlayer(await openBrowser({ ...PHONE, locale: 'ko-KR' }), '하나', { language: 'ko', touch: true })
  const joon = new RacePlayer(await openBrowser(PHONE), 'Joon', { touch: true })
  const sol = new RacePlayer(await openBrowser(SIDEWAYS), 'Sol', { touch: true })
  const players = [host, hana, joon, sol]
  const each = (action) => Promise.all(players.map(action))

  await host.host('player')
  const link = await host.scanQrCode()
  for (const guest of [hana, joon, sol]) {
    await guest.join(link)
    await guest.press(guest.words.room.imReady)
  }
  const eyes = await new Client(new URL(link).origin).connect()
  later(() => eyes.close())
  await eyes.send('tv')
  await eyes.send('join room', { code: new URL(link).searchParams.get('room') })

  await host.press(page.getByRole('radio', { name: 'Arcade Cup' }))
  await host.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('radio', { name: 'A bit of each' }).click()
    for (const [race, seconds] of ['30', '30', '60'].entries()) {
      const length = dialog.getByRole('combobox', { name: 'Length' }).nth(race)
      await length.selectOption(seconds)
      await expect(length).toHaveValue(seconds)
    }
    for (const name of ['Days', 'Turns each'])
      await dialog.getByRole('radiogroup', { name }).getByRole('radio', { name: '1' }).click()
    await expectAccessible(page)
  })
  await host.setSeconds({ role: 2, draw: 3, talk: 3, vote: 3, guess: 3, result: 2 })
  await host.press('Start game')
  await host.press('Try it')
  await host.press('Start now')

  const raceScores = []
  async function race(name, play) {
    await test.step(name, async () => {
      await each((player) => player.waitForStart())
      await play()
      const scores = await each(async (player) => [player.name, await player.finalScore()])
      raceScores.push(Object.fromEntries(scores))
      expect(Math.max(...scores.map(([, score]) => score))).toBeGreaterThan(0)
      await expect(page.locator('.ending')).toBeVisible()
    })
  }

  await race('FriendsPang', () => Promise.all([host, hana, sol].map((player) => player.swapFriends(eyes))))
  await host.press('Pause')
  await joon.sees('Paused')
  expect(Object.fromEntries(await sol.places('.cup-round'))).toEqual(raceScores[0])
  await expect.poll(async () => (await hana.places('.cup-table')).at(-1)).toEqual(['Joon', 1])
  for (const player of [host, hana, sol]) await expectAccessible(player.page)
  await host.press('Start now')

  await race('2048', async () => {
    await expect(page.getByRole('button', { name: /Undo|Hint|Pause|Reset/ })).toHaveCount(0)
    await joon.slideTiles(2)
    const tiles = joon.page.getByRole('table', { name: 'Tiles' }).getByRole('cell')
    await expect
      .poll(
        async () =>
          joon
            .copy(eyes)
            .state.board.map((value) => `${value || 'empty'}`)
            .join() === (await tiles.allTextContents()).join(),
      )
      .toBe(true)
    const [board, score] = [await tiles.allTextContents(), await joon.score()]
    await joon.page.reload()
    await expect(tiles).toHaveText(board)
    expect(await joon.score()).toBe(score)
    await each((player) => player.slideTiles(1))
  })
  await host.press('Start now')

  await joon.sees('Hold to peek')
  await expect(page.getByText('Round 3 of 4')).toBeVisible({ timeout: 90_000 })
  await host.press('Start now')

  await race('tower defense', () => each((player, index) => player.drawTowers(index % 3)))

  await host.sees('Rematch')
  const table = await host.places('.cup-result >')
  for (const player of players) {
    await expect.poll(() => player.places('.cup-result >')).toEqual(table)
    expect(Object.fromEntries(await player.places('.cup-scores'))).toEqual(raceScores.at(-1))
    await expectAccessible(player.page)
  }

  await app.close()
  const pointsOf = (round) => Object.fromEntries(round.players.map(({ name, points }) => [name, points]))
  const { id } = readData(dataDir, 'results.json').find(({ game }) => game === 'cup')
  const cup = readData(dataDir, `results/${id}.json`)
  expect(cup.rounds.map(({ game }) => game)).toEqual(['friendspang', '2048', 'holymoly', 'tower-defense'])
  expect(cup.rounds.filter(({ mode }) => mode !== null).map(pointsOf)).toEqual(raceScores)
  const beaten = (round, name) =>
    Object.values(pointsOf(round)).filter((points) => points < pointsOf(round)[name]).length
  for (const [name, points] of table)
    expect(points).toBe(cup.rounds.reduce((sum, round) => sum + 1 + beaten(round, name), 0))

  const owner = new RacePlayer((await openApp({ dataDir })).page, 'Host')
  await owner.press(owner.page.getByRole('tab', { name: 'Rankings' }))
  await owner.press(owner.page.getByRole('radio', { name: 'Arcade Cup' }))
  await owner.sees(table[0][0])
  await owner.press(owner.page.getByRole('radio', { name: '2048' }))
  await owner.page.getByRole('combobox', { name: 'Table' }).selectOption({ label: 'Races' })
  await owner.press(owner.page.getByRole('row', { name: 'Joon' }).getByRole('button', { name: 'Watch the replay' }))
  await owner.sees(`Final score ${raceScores[1].Joon}`)
})
