import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { Player } from './support/player'

const NAMES =
  'Ada Bo Cy Di Ed Flo Gus Hal Io Jo Kit Lu Max Ned Oli Pia Quin Rae Sol Tom Uma Vi Wes Xia Yun Zed 민준 서연 지호'
const WORDS = {
  volcano: 'a mountain that erupts',
  glacier: 'a slow river of ice',
  desert: 'land with almost no rain',
  island: 'land with water all round',
  canyon: 'a deep valley with steep sides',
  delta: 'where a river fans out',
  lagoon: 'a shallow lake by the sea',
  geyser: 'a spring that shoots hot water',
}

test('a teacher takes a class of 30 from a pasted list to the debrief', async ({
  openApp,
  openBrowser,
  later,
  watch,
}) => {
  const { app, page } = await openApp()
  const teacher = new Player(page, 'Teacher')
  const dialog = (name) => page.getByRole('dialog', { name })
  await teacher.press('Host a party')
  await page.getByRole('combobox', { name: 'Name it, if you like' }).fill('Class 3B')
  await teacher.press(page.getByRole('button', { name: 'Teach a class' }))
  await teacher.sees('Class 3B')
  await teacher.press('Groups')
  await page.getByRole('combobox', { name: 'Pupils in each' }).selectOption('5')
  await teacher.press('Close')
  const [window] = await Promise.all([app.waitForEvent('window'), teacher.press('Open a projector window')])
  const projector = new Player(watch(window), 'Projector')
  const link = await projector.scanQrCode()

  const phone = new Player(await openBrowser(PHONE), 'shithead', { touch: true })
  await phone.join(link)
  await phone.sees('That name is not allowed here')
  await expect(phone.button('That’s my seat')).toHaveCount(0)
  phone.name = 'Cassandra'
  await phone.giveName()
  await phone.sees('Room 1')
  await expect(phone.button('Leave room')).toHaveCount(0)
  const pupils = []
  for (const name of NAMES.split(' ')) pupils.push(await joinAs(new URL(link).origin, name))
  later(() => pupils.forEach((pupil) => pupil.close()))
  const cards = page.locator('.class-room')
  await expect(cards).toHaveCount(6)

  const moved = pupils.find(({ room }) => room.number === 2)
  const chip = teacher.button(moved.view.you.name)
  await chip.dragTo(cards.nth(2))
  await moved.until(() => moved.room.number === 3)
  await chip.press('Enter')
  await dialog('Move').getByRole('button', { name: 'Room 1' }).press('Enter')
  await moved.until(() => moved.room.number === 1)
  await teacher.press('Groups')
  await expect(dialog('Groups')).toBeVisible()
  await expectAccessible(page)
  await teacher.press('Close')

  await teacher.changeRoomSettings(async (settings) => {
    await settings.getByRole('radio', { name: 'Sketch & Guess' }).click()
    await teacher.press('My words')
    await teacher.press('New pack')
    await page.getByRole('textbox', { name: 'Words' }).fill(
      Object.entries(WORDS)
        .map((pair) => pair.join(' - '))
        .join('\n'),
    )
    await page.getByRole('textbox', { name: 'Pack name' }).fill('Landforms')
    await teacher.press('Save')
    await expect(teacher.button('Edit the pack')).toBeVisible()
    await page.keyboard.press('Escape')
    await settings.getByRole('checkbox', { name: 'Landforms' }).click()
    await expect(settings.getByRole('status')).toHaveText('About 14 min')
  })
  await phone.press('Study the 8 words')
  await phone.sees(WORDS.glacier)
  await expectAccessible(phone.page)
  await expectAccessible(page)

  async function tell(text) {
    await teacher.press('Message to everyone')
    await page.getByRole('textbox', { name: 'Message to everyone' }).fill(text)
    await teacher.press('Send')
    for (const screen of [phone, projector]) await screen.sees(`Your teacher: ${text}`)
  }
  await tell('Phones ready?')
  await teacher.press('Start all')
  await expect(phone.page.getByText('Phones ready?')).toBeHidden()
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.room.guess)))
  if (!pupils.some(({ room }) => room.number === 1 && room.guess.phase.choices)) {
    await phone.press(phone.page.locator('.word-choices button').first())
    await phone.draw([0.2, 0.8], [0.5, 0.2], [0.8, 0.8])
  }
  for (const pupil of pupils.filter(({ room }) => room.guess.phase.choices)) {
    await pupil.send('choose', { turn: pupil.room.guess.turn, index: 0 })
    await pupil.send('draw', {
      turn: pupil.room.guess.turn,
      seq: 0,
      op: 'start',
      points: [200, 800, 500, 200, 800, 800],
    })
  }
  await teacher.press('Private view')
  const firstRoom = dialog('Private view').getByRole('region', { name: 'Room 1' })
  const word = await firstRoom.locator('.word-list .display').innerText()
  await expect(firstRoom).toContainText(WORDS[word])
  await teacher.press('Close')

  const [careless, rude, right] = pupils.filter(({ room }) => room.number === 1 && room.guess.phase.guessing)
  await right.send('chat', { text: word })
  await careless.send('chat', { text: `${word}ee` })
  await rude.send('chat', { text: 'Cassandra smells' })
  await rude.send('chat', { text: 'Cassandra is a b i t c h' })
  await phone.sees('Cassandra smells')
  await teacher.sees('1 held back')
  await expect(cards.first().getByRole('timer')).toContainText(/1:\d\d.*min left/)
  await expectAccessible(page)
  await teacher.press(cards.nth(5).getByRole('button', { name: 'Hide this picture' }))
  const last = pupils.find(({ room }) => room.number === 6)
  await last.until(() => last.room.guess.phase.name !== 'draw')

  await tell('Be kind, please')
  await teacher.press('Pause all')
  await phone.sees('Your teacher has paused the class')
  await phone.press('OK')

  await teacher.press('Private view')
  await expect(dialog('Private view').getByRole('listitem').filter({ hasText: 'b i t c h' })).toContainText('Held back')
  await teacher.press(dialog('Private view').getByRole('button', { name: 'Cassandra smells' }))
  await expect(phone.page.getByText(/Cassandra (smells|is a)/)).toHaveCount(0)
  await teacher.press(firstRoom.getByRole('button', { name: 'Skip this turn' }))
  await expect(teacher.button(`Count “${word}ee”`)).toBeVisible()
  await expectAccessible(page)
  await teacher.press(`Count “${word}ee”`)
  await careless.until(() => careless.room.guess.phase.solved.includes(careless.id))
  await teacher.press('Close')
  await phone.sees(WORDS[word])
  await expect(projector.page.getByText(word)).toHaveCount(0)
  await teacher.press('Room 1')
  await projector.sees(WORDS[word])
  await teacher.press('All rooms')

  await teacher.press('End all games')
  await teacher.press(dialog('End every room’s game?').getByRole('button', { name: 'End all games' }))
  for (const screen of [teacher, projector]) {
    await screen.sees('2 of ')
    await screen.sees('Missed: ')
    await expect(screen.page.locator('.debrief .picture')).toHaveCount(5)
  }
  await expectAccessible(page)

  await teacher.press('End party')
  await expect(dialog('End the party?').getByRole('listitem').first()).toContainText('won 1 of 1')
  await teacher.press(dialog('End the party?').getByRole('button', { name: 'End party' }))
  await phone.sees('won 1 of 1')
  await teacher.press(page.getByRole('tab', { name: 'Gallery' }))
  await page.getByRole('combobox', { name: 'Party' }).selectOption('Class 3B')
  await expect(page.locator('.thumbnail')).toHaveCount(5)
  const search = page.getByRole('searchbox', { name: 'Search the gallery' })
  await search.fill('relay')
  await teacher.sees('No picture has that word')
  await search.fill('sketch and guess')
  await expect(page.locator('.thumbnail')).toHaveCount(5)
  await search.clear()
  await page.getByRole('combobox', { name: 'Party' }).selectOption('With no name')
  await teacher.sees('That party has no such pictures')
  await page.getByRole('combobox', { name: 'Party' }).selectOption('Class 3B')
  await teacher.press(page.getByRole('tab', { name: 'Rankings' }))
  await expect(page.getByRole('row')).toHaveCount(11)
  await page.getByRole('combobox', { name: 'Party' }).selectOption('With no name')
  await expect(page.getByRole('row')).toHaveCount(0)
})

test('the owner picks the leader, who referees, and a racer warms up first', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { page } = await openApp()
  const tv = new Player(page, 'TV')
  await tv.host('tv')
  const link = await tv.scanQrCode()
  const child = await joinAs(new URL(link).origin, 'Kid', new URL(link).searchParams.get('room'))
  later(() => child.close())
  await child.send('language', { language: 'ko' })
  const [parent, granny] = [
    new Player(await openBrowser(PHONE), 'Mum', { touch: true }),
    new Player(await openBrowser(PHONE), 'Gran', { touch: true }),
  ]
  for (const phone of [parent, granny]) await phone.join(link)
  await granny.press('Sit out, and keep my seat')
  await tv.sees('Sitting out')
  await tv.press('Menu')
  await page.getByRole('combobox', { name: 'Leader' }).selectOption('Mum')
  await expectAccessible(page)
  await tv.press('Close')
  await parent.press(parent.page.getByRole('radio', { name: 'Sketch & Guess' }))
  const isCut = (names) => names.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
  await expect.poll(() => parent.page.locator('.shelf-game > .display').evaluateAll(isCut)).toBe(false)
  const startAnyway = async () => {
    await parent.press('Start anyway')
    await parent.press(parent.page.getByRole('dialog').getByRole('button', { name: 'Start anyway' }))
  }
  await startAnyway()
  await parent.press('Skip')
  await child.until(() => child.room.guess)
  expect(child.room.guess.players.map(({ name }) => name)).toEqual(['Kid', 'Mum'])
  const call = async (name) => {
    await parent.press('Menu')
    await parent.press(parent.page.getByRole('dialog').getByRole('button', { name: 'Referee' }))
    await parent.press(name)
  }
  if (!child.room.guess.phase.choices) await call('Skip this turn')
  await child.until(() => child.room.guess.phase.choices)
  const { choices } = child.room.guess.phase
  await call('Another word')
  await child.until(() => !choices.includes(child.room.guess.phase.choices[0]))
  await child.send('choose', { turn: child.room.guess.turn, index: 0 })
  await child.send('draw', { turn: child.room.guess.turn, seq: 0, op: 'start', points: [200, 800, 500, 200] })
  await call('Add 30 s')
  await expect(page.getByRole('timer')).toHaveText(/^(9|10)\d$/)
  await parent.say('no idea')
  await tv.press('Pause')
  await call('Skip this turn')
  await child.until(() => child.room.guess.phase.name === 'reveal')
  const { ko, en } = child.room.guess.phase.revealed
  await tv.sees(`${en} · ${ko}`)
  await call('Count “no idea”')
  await child.send('resync')
  await expect(granny.page.getByPlaceholder('Sitting out')).toBeVisible()
  await granny.press('Menu')
  await granny.press('I’m back')
  await child.until(() => child.room.players.every(({ out }) => !out))
  await tv.press('Menu')
  await tv.press('End game')
  await tv.press(page.getByRole('dialog', { name: 'End this game?' }).getByRole('button', { name: 'End game' }))
  await parent.press('Lobby')
  await tv.sees('Tonight: Mum 3 · Kid 2 · Gran 1')

  await parent.press(parent.page.getByRole('radio', { name: 'Race' }))
  await startAnyway()
  await tv.sees('Warm up on your phones')
  for (const phone of [parent, granny]) await phone.press('Try it')
  await granny.sees('It doesn’t count')
  await expectAccessible(granny.page)
  await parent.press('Start now')
  await expect(granny.page.locator('.race-bar .places > li')).toHaveCount(3)
})
