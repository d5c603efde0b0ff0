import { joinAs } from '../support/client'
import { workbookOf, zipOf } from '../support/workbook'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { chooseFiles, fileIn, inspect } from './support/files'
import { Player } from './support/player'

test('a pack is typed and imported with a preview, outlives a restart, and is played', async ({
  openApp,
  newFolder,
  later,
}) => {
  const sheet = fileIn(newFolder(), 'Week 3.csv', 'Spelling list\n\n분류;단어\nPlaces;<b>moat</b>\nPlaces;\n')
  const korean = fileIn(newFolder(), 'old.csv', Buffer.from([0xc8, 0xa3, 0xb6, 0xfb, 0xc0, 0xcc]))
  const first = await openApp()
  let owner = new Player(first.page, 'Host')
  await owner.press('My words')
  await owner.press('New pack')
  await expect(owner.page.getByRole('textbox', { name: 'Words' })).toBeEmpty()
  await owner.page.getByRole('textbox', { name: 'Words' }).fill('kite, 눈사람')
  await chooseFiles(owner, 'Add from a file', korean)
  await owner.sees('CSV UTF-8')
  await chooseFiles(owner, 'Add from a file', sheet)
  await expect(owner.page.getByRole('region', { name: 'Preview' }).getByRole('listitem')).toHaveText([
    /kite\s+Week 3/,
    /눈사람\s+Week 3/,
    /<b>moat<\/b>\s+Places/,
  ])
  await owner.sees('Row 5 is left out')
  await expectAccessible(owner.page)
  await owner.page.keyboard.press('Escape')
  await owner.press(owner.page.getByRole('dialog', { name: 'Close without saving?' }).getByText('Cancel'))
  await owner.press('Save')
  await expect(owner.button('Edit the pack')).toBeVisible()
  await first.app.close()
  expect(JSON.parse((await inspect('words', sheet)).stdout).words).toEqual([
    { word: '<b>moat</b>', category: 'Places' },
  ])

  owner = new Player((await openApp({ dataDir: first.dataDir })).page, 'TV')
  await owner.host('tv')
  const { origin, searchParams } = new URL(await owner.scanQrCode())
  await owner.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('checkbox', { name: 'Week 3' }).click()
    await expect(dialog.getByRole('checkbox', { name: 'Week 3' })).toBeChecked()
  })
  const seats = []
  for (const name of ['Ada', 'Bo', 'Cy']) {
    seats.push(await joinAs(origin, name, searchParams.get('room')))
    await seats.at(-1).send('ready', { ready: true })
  }
  later(() => seats.forEach((seat) => seat.close()))
  await owner.press('Start game')
  await owner.press('Skip')
  await Promise.all(seats.map((seat) => seat.until(() => seat.game?.card)))
  expect(['kite', '눈사람', '<b>moat</b>']).toContain(seats.find(({ game }) => game.card.word).game.card.word.en)
})

async function newPack(openApp) {
  const owner = new Player((await openApp()).page, 'Host')
  await owner.press('My words')
  await owner.press('New pack')
  const { page } = owner
  return {
    owner,
    text: page.getByRole('textbox', { name: 'Words' }),
    previewed: page.getByRole('region', { name: 'Preview' }).getByRole('listitem'),
    column: (number) => page.getByRole('combobox', { name: `Column ${number}` }),
  }
}

test('a pasted list is named by its title, and saved with the columns that the owner chose', async ({ openApp }) => {
  const { owner, text, previewed, column } = await newPack(openApp)
  await text.fill('Pond words\n\notter\t물가\nmoat\t성\nOtter\t물가')
  await expect(owner.page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('Pond words')
  await expect(column(2)).toHaveValue('ko')
  await owner.sees('kept once: Otter')
  await column(2).selectOption('Category')
  await expectAccessible(owner.page)
  await owner.press('Save')
  await owner.press('Edit the pack')
  await expect(text).toHaveValue('word,category,aliases\notter,물가,\nmoat,성,')
  // Each could be its word's translation, so the hint is the pack's name.
  await expect(previewed).toHaveText([/^otter\s+Pond words$/, /^moat\s+Pond words$/])
  await expect(column(2)).toHaveValue('category')
})

test('a large workbook is read in the page, and its sheet and columns can be changed', async ({
  openApp,
  newFolder,
}) => {
  const many = Array.from({ length: 9000 }, (_, index) => [`otter ${index}`, `수달 ${index}`])
  const sheets = {
    Pond: [['영어', '뜻'], ...many],
    Castle: [
      ['word', 'room'],
      ['moat', 'Outside'],
    ],
  }
  const { owner, text, previewed, column } = await newPack(openApp)
  await text.fill('kite')
  await chooseFiles(owner, 'Add from a file', fileIn(newFolder(), 'list.docx', zipOf({ 'word/document.xml': '<w/>' })))
  await owner.sees('It is a Word document')
  await chooseFiles(owner, 'Add from a file', fileIn(newFolder(), 'Term.xlsx', workbookOf(sheets)))
  await owner.sees('9,001 words')
  await owner.page.getByRole('combobox', { name: 'Sheet to read' }).selectOption('Castle')
  await expect(column(2)).toHaveValue('ignored')
  await column(2).selectOption('Category')
  await expect(previewed).toHaveText([/kite\s+Term/, /moat\s+Outside/])
  await owner.press('Save')
  await owner.sees('2 words')
})
