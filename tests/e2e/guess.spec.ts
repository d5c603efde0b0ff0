import { en } from '../../renderer/games/guess/en'
import { ko } from '../../renderer/games/guess/ko'
import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { drawHouse, HOUSE } from './support/doodles'
import { nextDrawer, pickWord } from './support/guess'
import { partyOfFive } from './support/party-of-five'
import { Player } from './support/player'

const subjectOf = ({ page }) => page.locator('.match-subject')

test('Sketch & Guess on Electron and four phones, one in Korean and one reloading mid-drawing', async ({
  openApp,
  openBrowser,
}) => {
  test.slow()
  const { owner, phones } = await partyOfFive({ openApp, openBrowser }, en.name, 'player')
  const [korean, players] = [phones[3], [owner, ...phones]]
  await owner.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Rounds' }).selectOption('1')
    for (const [name, seconds] of [
      ['Choosing', '60'],
      ['Drawing', '180'],
      ['Answer', '2'],
    ])
      await dialog.getByRole('combobox', { name }).selectOption(seconds)
    await expectAccessible(owner.page)
  })
  await owner.press('Start game')

  let hasReloaded = false
  for (let turn = 0; turn < players.length; turn++) {
    const drawer = await nextDrawer(players)
    const guessers = players.filter((player) => player !== drawer)
    const isShowpiece = !hasReloaded && drawer !== owner && drawer !== korean
    if (isShowpiece) for (const player of [drawer, owner]) await expectAccessible(player.page)
    const word = await pickWord(drawer)

    if (isShowpiece) {
      await drawHouse(drawer)
      await expect.poll(() => owner.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
      await drawer.page.reload()
      hasReloaded = true
      await expect(subjectOf(drawer)).toHaveText(word.en)
      await drawer.take('Bucket', 'Sky')
      await drawer.draw([0.1, 0.1])
      for (const player of players)
        await expect.poll(() => player.paintsAt([0.1, 0.1], [0.5, 0.4])).toEqual(['sky', 'red'])
      expect(new Set(await Promise.all(phones.map((phone) => phone.pictureDigest()))).size).toBe(1)
      for (const player of [drawer, owner, korean]) await expectAccessible(player.page)

      // A keyboard takes the lower half, and Enter comes while the last syllable is still being composed.
      const field = korean.page.getByRole('textbox')
      await field.tap()
      await korean.page.setViewportSize({ width: 360, height: 330 })
      await korean.say('잘 모르겠어요')
      await expect(korean.page.locator('.blanks i')).toHaveCount(word.ko.replaceAll(' ', '').length)
      for (const part of ['.board', '.blanks', '.chat-line >> nth=-1', 'input'])
        await expect(korean.page.locator(part)).toBeInViewport({ ratio: 0.95 })
      await expectAccessible(korean.page)
      const keyboard = await korean.page.context().newCDPSession(korean.page)
      await keyboard.send('Input.insertText', { text: word.ko.slice(0, -1) })
      await keyboard.send('Input.imeSetComposition', { text: word.ko.at(-1), selectionStart: 1, selectionEnd: 1 })
      await korean.page.keyboard.press('Enter')
      await korean.sees(ko.titles.solved)
      await expect(korean.page.locator('[data-note=right]').last()).toContainText(word.ko)
      await expect(field).toHaveValue('')
      await korean.page.setViewportSize(PHONE.viewport)
    } else await drawer.draw([0.2, 0.2], [0.5, 0.7], [0.8, 0.2])
    if (drawer === owner) await expectAccessible(owner.page)

    for (const guesser of guessers.filter((player) => !isShowpiece || player !== korean)) {
      await expect(guesser.page.locator('.blanks')).toBeVisible()
      await guesser.say(guesser === korean ? word.ko : word.en)
    }
  }

  const placesOn = async ({ page }) => {
    await expect(page.locator('.keepsakes > li')).toHaveCount(5)
    return page.locator('.places > li').allInnerTexts()
  }
  for (const phone of phones) expect(await placesOn(phone)).toEqual(await placesOn(owner))
  for (const player of [owner, korean]) await expectAccessible(player.page)
  const [download] = await Promise.all([
    phones[0].page.waitForEvent('download'),
    phones[0].press(phones[0].button('Save as GIF').first()),
  ])
  expect(download.suggestedFilename()).toMatch(/\.gif$/)

  await owner.endParty()
  await owner.press(owner.page.getByRole('tab', { name: 'Rankings' }))
  await owner.press(owner.page.locator('.recent .tile'))
  await expect(owner.page.locator('.keepsakes > li')).toHaveCount(5)
  await owner.press('Close')
  await expectAccessible(owner.page)
  await owner.press(owner.page.getByRole('tab', { name: 'Gallery' }))
  await owner.sees('9 pictures')
})

test('a class plays it in teams with tapped answers, and the teacher’s TV shows no word', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const teacher = new Player((await openApp()).page, 'Teacher')
  await teacher.page.getByRole('radio', { name: en.name }).click()
  await teacher.press('Host a party')
  await teacher.press(teacher.page.getByRole('button', { name: teacher.words.host.class.title }))
  for (let rooms = 4; rooms > 1; rooms--) await teacher.press('One room fewer')
  await teacher.sees(/^1 room$/)
  await teacher.changeRoomSettings(async (dialog) => {
    for (const name of ['Two teams', 'Kids']) await dialog.getByRole('switch', { name }).click()
    await dialog.getByRole('combobox', { name: 'Answer' }).selectOption('2')
  })
  const link = await teacher.scanQrCode()
  const child = new Player(await openBrowser(), 'Child', { touch: true })
  await child.join(link)
  const others = []
  for (const name of ['Bo', 'Cy', 'Di']) others.push(await joinAs(new URL(link).origin, name))
  later(() => others.forEach((other) => other.close()))
  await teacher.press('Start all')
  await teacher.sees('Round 1 · Choosing')

  const [witness] = others
  const drawerNow = () => others.find((other) => other.room.guess?.phase.levels)
  await witness.until(() => witness.room.guess)
  if (!others.some(({ id }) => id === witness.room.guess.phase.drawerId)) {
    await pickWord(child)
    await child.draw([0.2, 0.2], [0.8, 0.8])
    for (const other of others) {
      await other.until(() => other.room.guess.phase.name === 'draw')
      for (const index of [0, 1]) await other.try('choose', { turn: other.room.guess.turn, index })
    }
  }
  await expect.poll(() => drawerNow()?.id).toBeDefined()
  const drawer = drawerNow()
  await drawer.send('choose', { turn: drawer.room.guess.turn, index: 0 })
  await drawer.until(() => drawer.room.guess.phase.word)
  const { turn, phase } = drawer.room.guess
  await drawer.send('draw', {
    turn,
    seq: 0,
    op: 'start',
    tool: 'ellipse',
    colour: 'green',
    points: [200, 200, 800, 800],
  })
  await teacher.press(teacher.page.locator('.class-room'))
  await expect.poll(() => teacher.paintsAt([0.5, 0.2])).toEqual(['green'])
  await expect(subjectOf(teacher)).toHaveText(en.what)
  for (const player of [teacher, child]) await expectAccessible(player.page)
  await child.page.setViewportSize({ width: 640, height: 360 })
  await expectAccessible(child.page)
  await child.press(phase.word)
  await child.sees(en.titles.solved)
})

test('one person learns it in Practise, where computers draw', async ({ openApp }) => {
  const owner = new Player((await openApp()).page, 'Host')
  await owner.page.getByRole('radio', { name: en.name }).click()
  await owner.press('How to play')
  await owner.sees(en.help.score.text)
  await expectAccessible(owner.page)
  await owner.press('Close')
  await owner.press('Practise')
  await owner.press(owner.page.getByRole('button', { name: en.practise.typed.title }))
  await owner.sees(en.coach.choose)
  await pickWord(owner)
  await owner.sees(en.coach.draw)
  await drawHouse(owner)
  // A first guess that is right leaves no line in the chat.
  const guess = owner.page.locator('.chat-line').or(owner.page.getByRole('img', { name: 'Got it' }))
  await expect(guess.first()).toBeVisible({ timeout: 40_000 })
  await expectAccessible(owner.page)
})
