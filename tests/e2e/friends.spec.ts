import { truncateSync } from 'node:fs'
import { manyCards, pngOf, vCard, withParty } from '../support/collections'
import { ARCADE_LINE, serve } from '../support/programs'
import { expectAccessible } from './support/accessibility'
import { expect, LAPTOP, test } from './support/arcade'
import { chooseFiles, dropFiles, fileIn, inspect, saved } from './support/files'
import { Player } from './support/player'

async function openFriends({ page }) {
  await page.getByRole('tab', { name: 'Friends' }).click()
  return Object.assign(new Player(page, 'Owner'), {
    names: page.locator('.friend-row bdi'),
    search: (text) => page.getByRole('searchbox').fill(text),
    open: (name) =>
      page
        .locator('.friend-row')
        .filter({ has: page.getByText(name, { exact: true }) })
        .click(),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    photoSize: () =>
      page.locator('.friend-page .portrait img').evaluate((image) => [image.naturalWidth, image.naturalHeight]),
  })
}

test('a friend is added, found, edited, deleted and brought back, and is there after a restart', async ({
  openApp,
  newFolder,
}) => {
  const first = await openApp()
  const { page } = first
  const owner = await openFriends(first)
  await expect(owner.names).toHaveText([/Bangul/, /Bap/, /Byeol/, /Ddalgi/, /Gyul/, /Mandu/, /Muk/, /Podo/])

  await owner.press('Add a friend')
  await owner.press('Save')
  await owner.sees('Type a name first.')
  await owner.field('Name').fill('홍길동 <b>')
  await owner.field('Number').fill('010-0000-0031')
  await expectAccessible(page)
  await page.mouse.click(10, 10)
  await owner.field('Number').press('Enter')
  await expect(page.getByRole('heading', { name: '홍길동 <b>' })).toBeVisible()
  await owner.sees('the pictures appear here')
  await expectAccessible(page)

  await owner.press('Edit')
  const dir = newFolder()
  await chooseFiles(owner, 'Choose a photo', fileIn(dir, 'notes.png', 'no picture'))
  await owner.sees('It is not an image')
  await chooseFiles(owner, 'Choose a photo', fileIn(dir, 'face.png', pngOf(1, 1536, 1024)))
  await expect(owner.button('Remove the photo')).toBeVisible()
  await owner.press('Add another number')
  await page.keyboard.type('555-0132')
  await owner.press('Save')
  await expect.poll(owner.photoSize).toEqual([768, 512])

  await owner.press('Delete')
  await owner.search('ㅎㄱㄷ')
  await owner.sees('Nobody matches')
  await chooseFiles(owner, 'Import', fileIn(dir, 'other.vcf', vCard('FN:Other')))
  await owner.sees('1 friend added')
  await owner.press('Recently deleted')
  await owner.sees('30 days left')
  await expectAccessible(page)
  await owner.press('Restore 홍길동 <b>')
  await owner.sees('is back')
  await owner.press('Close')
  await owner.search('ㅎㄱㄷ')
  await expect(owner.names).toHaveText(['홍길동 <b>'])
  await first.app.close()

  const again = await openFriends(await openApp({ dataDir: first.dataDir }))
  await again.search('길')
  await again.open('홍길동 <b>')
  await expect(again.page.getByRole('list', { name: 'Numbers' }).getByRole('listitem')).toHaveText([
    '010-0000-0031',
    '555-0132',
  ])
  await expect.poll(again.photoSize).toEqual([768, 512])
  await again.press('Back')
  await expect(again.page.locator('.friend-row')).toBeFocused()
})

test('contacts come in by dialog and by drop, once each, and go out again as vCard', async ({ openApp, newFolder }) => {
  const opened = await openApp()
  const owner = await openFriends(opened)
  const dir = newFolder()
  const photo = `PHOTO;ENCODING=b:${pngOf(2).toString('base64')}`
  const cards = fileIn(dir, 'phone.vcf', `${vCard('FN:Abe Example', 'TEL:555-0133', photo)}BEGIN:VCARD\r\nFN:Half`)
  await chooseFiles(owner, 'Import', cards)
  await expect(opened.page.getByRole('dialog')).toContainText(/1 friend added.*contact 2 · Half The card is cut off/)
  await expectAccessible(opened.page)
  await owner.press('OK')

  const abe = { name: 'Abe Example', number: '555 0133' }
  await dropFiles(opened.page, fileIn(dir, 'list.json', JSON.stringify([abe, { name: '가온', number: '555-0134' }])))
  await owner.sees('1 friend added. 1 was already here.')

  const huge = fileIn(dir, 'huge.vcf', '')
  truncateSync(huge, 3e9)
  await dropFiles(opened.page, huge)
  await owner.sees('larger than 50 MB')
  await owner.press('OK')
  expect(await inspect('friends', huge)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('50 MB'),
  })

  const exported = await saved(opened.app, dir, 'oraksil-friends.vcf', () => owner.press('Export'))
  const { friends, skipped } = JSON.parse((await inspect('friends', exported)).stdout)
  expect([friends.length, skipped, ...friends.slice(8)]).toEqual([
    10,
    [],
    { name: 'Abe Example', phones: ['555-0133'], photo: true },
    { name: '가온', phones: ['555-0134'], photo: false },
  ])
})

test('a party’s players are added in one press, with their record and pictures', async ({ openApp, newFolder }) => {
  const opened = await openApp({ dataDir: withParty(newFolder()) })
  await opened.page.getByRole('button', { name: 'Add all 4 to Friends' }).click()
  const owner = await openFriends(opened)
  await expect(opened.page.getByText('From your last party')).toBeHidden()
  await owner.open('B')
  await expect(opened.page.getByRole('definition')).toHaveText(['2', '0', '1'])
  await owner.press(opened.page.getByRole('button', { name: 'popcorn' }))
  await expect(opened.page.getByRole('dialog', { name: 'popcorn' })).toBeVisible()
  await opened.page.keyboard.press('Escape')
  await expect(owner.button('Back')).toBeVisible()
})

test('in browser mode, a 30 MB file of 10,000 friends is imported, scrolled and searched', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const command = serve(newFolder())
  later(() => command.stop())
  const page = await openBrowser(LAPTOP)
  await page.goto(await command.printed(ARCADE_LINE))
  const owner = await openFriends({ page })
  const text = manyCards(10_000).replaceAll('END:', `NOTE:${'x'.repeat(3000)}\r\nEND:`)
  await chooseFiles(owner, 'Import', fileIn(newFolder(), 'all.vcf', text))
  await owner.sees('10,008 friends')
  await page.locator('.friend-list').evaluate((list) => list.scrollTo(0, list.scrollHeight))
  await expect(owner.names.last()).toHaveText(/^현/)
  expect(await owner.names.count()).toBeLessThan(60)
  await owner.search('0000-9999')
  await expect(owner.names).toHaveText(['Jun Example 9999'])
})
