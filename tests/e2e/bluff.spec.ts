import { en } from '../../renderer/games/bluff/en'
import { ko } from '../../renderer/games/bluff/ko'
import { plain } from '../../shared/games/bluff/titles'
import { PROMPTS } from '../../shared/words/prompts'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { drawHouse, HOUSE } from './support/doodles'
import { partyOfFive } from './support/party-of-five'
import { Player } from './support/player'

const FAKES = { Ada: 'The Moon takes a BATH!', Bo: 'grandpa’s secret hot dog machine', 민아: '소풍 가는 감자' }
const doneOf = ({ name }) => (name === '민아' ? '완료' : 'Done')
const choicesOf = ({ page }) => page.locator('.bluff-choices bdi')
const look = async (...players) => {
  for (const { page } of players) await expectAccessible(page)
}

async function fake(player, text) {
  await player.page.locator('.desk-answer input').fill(text)
  await player.press(doneOf(player))
}

test('Fake Titles on the TV and four phones, one leaving and one reloading mid-drawing', async ({
  openApp,
  openBrowser,
}) => {
  test.slow()
  const { owner: tv, phones } = await partyOfFive({ openApp, openBrowser }, 'HolyMoly', 'tv')
  const [ada, bo, cy, korean] = phones
  await bo.press(bo.page.getByRole('radio', { name: en.name }))
  await korean.press(korean.page.getByRole('radio', { name: ko.name }))
  await expect(tv.page.locator('.shelf-game', { hasText: en.name }).locator('.tag')).toHaveText('2')
  await bo.sees(en.howTo[0])
  await look(tv, cy, korean)
  await ada.press(ada.page.getByRole('radio', { name: en.name }))
  await expect(tv.page.getByRole('radio', { name: en.name })).toBeChecked()
  await ada.changeRoomSettings(async (dialog) => {
    for (const name of ['Drawing', 'Titling', 'Picking'])
      await dialog.getByRole('combobox', { name }).selectOption('180')
    await dialog.getByRole('combobox', { name: 'Reveal' }).selectOption('8')
    await look(ada)
  })
  await ada.page.setViewportSize({ width: 640, height: 360 })
  await look(ada)
  await ada.page.setViewportSize(PHONE.viewport)
  await ada.press('Start game')
  await ada.press('Skip')

  const players = [ada, bo, korean]
  const prompts = new Map()
  for (const player of players) {
    const text = await player.page.locator('.subject-sentence').innerText()
    prompts.set(
      player,
      PROMPTS.find((each) => each[player === korean ? 'ko' : 'en'] === text),
    )
  }
  await drawHouse(bo)
  await cy.draw([0.1, 0.1], [0.9, 0.9])
  for (const button of ['Menu', 'Leave room']) await cy.press(button)
  await cy.press(cy.page.getByRole('dialog', { name: 'Leave the game?' }).getByRole('button', { name: 'Leave room' }))
  await bo.page.reload()
  await expect.poll(() => bo.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
  await bo.press('Done')
  await look(bo, tv)
  for (const player of [ada, korean]) {
    await player.draw([0.2, 0.2], [0.5, 0.7], [0.8, 0.2])
    await player.press(doneOf(player))
  }

  for (const picture of [1, 2, 3]) {
    await tv.sees(`${picture} of 3 · By`)
    const caption = await tv.page.locator('.match-title p').innerText()
    const artist = players.find(({ name }) => caption.endsWith(name))
    const [finder, fool] = players.filter((player) => player !== artist)
    const truth = prompts.get(artist)
    const isShowpiece = artist === bo
    if (isShowpiece) {
      for (const player of [tv, ...players])
        await expect.poll(() => player.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
      await look(tv, ...players)
      await fake(finder, truth.en.toUpperCase())
      await finder.sees(en.refusals.isTheTruth)
    }
    for (const player of [finder, fool]) await fake(player, FAKES[player.name])

    await choicesOf(tv).first().waitFor()
    const list = await choicesOf(tv).allInnerTexts()
    for (const player of players) await expect(choicesOf(player)).toHaveText(list)
    await expect(finder.button(plain(FAKES[finder.name]))).toHaveCount(0)
    await finder.press(list.find((text) => [truth.en, truth.ko].map(plain).includes(text)))
    if (isShowpiece) {
      await look(tv, finder, fool)
      await fool.page.setViewportSize({ width: 640, height: 360 })
      await look(fool)
      await fool.page.setViewportSize(PHONE.viewport)
    }
    await fool.press(plain(FAKES[finder.name]))
    await expect(tv.page.locator('.verdict-card').last()).toContainText(`${en.truth}found by${finder.name}`)
    if (!isShowpiece) continue
    await tv.press('Pause')
    await expect(tv.page.locator('.verdict-fake').last()).toContainText(`Fake by ${finder.name}fooled${fool.name}`)
    await look(tv, ada, korean)
    await tv.press('Resume')
  }

  // Ada found both that were not hers, and fooled someone each time.
  await expect(tv.page.locator('.places > li').first()).toContainText(/Ada.*3,700/s)
  await ada.press(ada.page.locator('.bluff-results .top-bar .hide-button').first())
  for (const { page } of [tv, ...players]) await expect(page.locator('.bluff-results > li')).toHaveCount(2)
  await korean.page.locator('.bluff-results > li').first().scrollIntoViewIfNeeded()
  await tv.page.locator('.bluff-results > li').first().scrollIntoViewIfNeeded()
  await look(tv, korean)
  await tv.endParty()
  await tv.press(tv.page.getByRole('tab', { name: 'Gallery' }))
  await tv.sees('6 pictures')
  await tv.press(tv.page.getByRole('tab', { name: 'Rankings' }))
  await tv.press(tv.page.locator('.recent .tile'))
  await expect(tv.page.locator('.bluff-results > li')).toHaveCount(2)
  await tv.press('Close')
  await look(tv)
})

test('one person races two computers of different strengths', async ({ openApp }) => {
  const owner = new Player((await openApp()).page, 'Host')
  await owner.host('player')
  await owner.press(owner.page.getByRole('radio', { name: 'Race' }))
  for (const name of ['CPU 1', 'CPU 2']) {
    await owner.press('Add a computer')
    await owner.sees(name)
  }
  await owner.press('CPU 2 races at Normal')
  await expect(owner.button('CPU 2 races at Hard')).toBeVisible()
  await look(owner)
  await owner.changeRoomSettings((dialog) => dialog.getByRole('combobox', { name: 'Length' }).selectOption('15'))
  await owner.press('Start game')
  await owner.press('Try it')
  await owner.press('Start now')
  await expect(owner.page.locator('.ending .places > li').last()).toContainText('Host', { timeout: 60_000 })
})
