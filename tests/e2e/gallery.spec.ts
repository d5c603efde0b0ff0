import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { pngOf, withParty, withThumbnails } from '../support/collections'
import { writeData } from '../support/saves'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { chooseFiles, dropFiles, fileIn, saved } from './support/files'
import { inksOf } from './support/pictures'
import { Player } from './support/player'

async function openGallery({ page }) {
  await page.getByRole('tab', { name: 'Gallery' }).click()
  return Object.assign(new Player(page, 'Owner'), {
    titles: page.locator('.thumbnail > .display'),
    show: (name) => page.getByRole('radio', { name }).click(),
    enlarge: (name) => page.getByRole('button', { name }).click(),
    seesEnlarged: (name) => expect(page.getByRole('dialog', { name })).toBeVisible(),
  })
}
const sizeOf = (image) => image.evaluate((each) => [each.naturalWidth, each.naturalHeight])

test('own images come by dialog and drop, enlarge, and stay deleted or not through a restart', async ({
  openApp,
  newFolder,
}) => {
  const first = await openApp()
  const { page } = first
  const owner = await openGallery(first)
  await expect(owner.titles).toHaveCount(4)
  await owner.show('My images')
  await owner.sees('None of your own yet')

  const dir = newFolder()
  const [sea, hill] = [fileIn(dir, '바다.png', pngOf(1, 1440, 720)), fileIn(dir, 'hill.PNG', pngOf(2))]
  await chooseFiles(
    owner,
    'Add images',
    sea,
    fileIn(dir, 'essay.jpg', 'Once upon a time'),
    fileIn(dir, 'cut.png', pngOf(3).subarray(0, 30)),
  )
  await expect(page.getByRole('dialog', { name: '2 files were not added' })).toContainText(
    'essay.jpg It is not an image',
  )
  await owner.press('OK')
  await dropFiles(page, hill, sea)
  await owner.sees('1 image added. 1 was already here.')
  await expect(owner.titles).toHaveText(['hill', '바다'])
  await expect.poll(() => sizeOf(page.locator('.thumbnail img').last())).toEqual([720, 360])
  await expectAccessible(page)

  await owner.enlarge('바다')
  const enlarged = page.getByRole('dialog').getByRole('img', { name: '바다' })
  await expect.poll(() => sizeOf(enlarged)).toEqual([1440, 720])
  await enlarged.click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await owner.enlarge('hill')
  await owner.press('Delete')
  await owner.seesEnlarged('바다')
  await page.keyboard.press('Delete')
  await owner.sees('None of your own yet')
  await owner.press(page.getByRole('status').getByRole('button', { name: 'Recently deleted' }))
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/바다.*30 days left/, /hill.*30 days left/])
  await expectAccessible(page)
  await owner.press('Delete hill for good')
  await owner.press('Delete for good')
  await owner.press('Restore 바다')
  await owner.sees('Nothing here')
  await owner.press('Close')
  await expect(owner.titles).toHaveText(['바다'])
  await first.app.close()

  const again = await openGallery(await openApp({ dataDir: first.dataDir }))
  await expect(again.titles).toHaveText(['바다', 'Best friends', 'Who’s human?', 'Hold the line!', 'To the top!'])
})

test('a party drawing has its word, date, titles and artists, replays stroke by stroke and saves as PNG', async ({
  openApp,
  newFolder,
}) => {
  const dataDir = withParty(newFolder())
  const across = (by, y) => ({ by, turn: y, points: [100, y, 900, y] })
  writeData(dataDir, 'pictures/shuffle-1.json', [across('A', 200), across('B', 500), across('A', 800)])
  const opened = await openApp({ dataDir })
  const { page } = opened
  const owner = await openGallery(opened)
  await owner.enlarge('bean sprouts')
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await owner.press('Next picture')
  const viewer = page.getByRole('dialog', { name: 'popcorn' })
  await expect(viewer).toContainText(/202[67].*브이/)
  await expect(viewer.getByRole('list', { name: 'Artists' }).getByRole('listitem')).toHaveText(['A', 'B'])
  await expectAccessible(page)

  // Strokes are traced, or else shown whole, one after another.
  for (const [reducedMotion, motion] of [
    ['no-preference', 'full'],
    ['reduce', 'reduced'],
  ]) {
    await page.emulateMedia({ reducedMotion })
    await expect(page.locator('html')).toHaveAttribute('data-motion', motion)
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000)
    await owner.press('Replay')
    const lowestInk = new Set()
    for (let step = 0; step < 40; step++) {
      await page.clock.runFor(100)
      const [inks] = await inksOf(viewer.getByRole('img', { name: 'popcorn' }))
      lowestInk.add(Math.max(0, ...inks.map(({ reach }) => reach[3])))
    }
    await page.clock.resume()
    expect([...lowestInk].filter(Boolean)).toEqual([2, 5, 8])
  }

  const file = await saved(opened.app, newFolder(), 'popcorn.png', () => owner.press('Save as PNG'))
  const { width, data } = PNG.sync.read(readFileSync(file))
  const colourAt = (y) => data.toString('hex', 4 * (width * 2 * y + 1000), 4 * (width * 2 * y + 1001))
  expect([width, ...[200, 350, 500].map(colourAt)]).toEqual([2000, 'f43f4fff', 'fffdf7ff', '2b8aefff'])
})

test('2,000 pictures open from their thumbnails, a screenful at a time', async ({ openApp, newFolder }) => {
  const opened = await openApp({ dataDir: withThumbnails(newFolder(), 2000) })
  const owner = await openGallery(opened)
  await owner.sees('2,004 pictures')
  await expect.poll(() => sizeOf(opened.page.locator('.thumbnail img').first())).toEqual([24, 24])
  expect(await owner.titles.count()).toBeLessThan(50)
  const columns = await opened.page.locator('.wall-row').first().getByRole('button').count()
  await opened.page.locator('.thumbnail').first().focus()
  for (let row = 0; row < 6; row++) {
    await opened.page.keyboard.press('ArrowDown')
    await expect(opened.page.locator('.thumbnail:focus')).toBeInViewport()
    await expect(opened.page.locator('.wall > * > * > :has(:focus) + *')).toBeVisible()
  }
  await opened.page.keyboard.press('Enter')
  await owner.seesEnlarged(`Photo ${1999 - 6 * columns}`)
  await owner.sees('This picture is gone')
  await opened.page.keyboard.press('Escape')

  await expect(async () => {
    await opened.page.locator('.wall > *').evaluate((list) => list.scrollBy(0, list.scrollHeight))
    await expect(owner.titles.filter({ hasText: /^Photo 0$/ })).toHaveCount(1, { timeout: 200 })
  }).toPass({ intervals: [0], timeout: 30_000 })
  await opened.page.getByRole('searchbox').fill('photo 1999')
  await expect(owner.titles).toHaveText(['Photo 1999'])
  await opened.page.getByRole('searchbox').fill('photo giraffe')
  await owner.sees('No picture has that word')
})
