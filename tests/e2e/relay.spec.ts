import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { en } from '../../renderer/games/relay/en'
import { ko } from '../../renderer/games/relay/ko'
import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { drawHouse, HOUSE } from './support/doodles'
import { partyOfFive } from './support/party-of-five'
import { Player } from './support/player'

const doneOf = ({ name }) => (name === '민아' ? '완료' : 'Done')
const titleOf = ({ page }) => page.locator('.match-title h1')
const look = async (...players) => {
  for (const { page } of players) await expectAccessible(page)
}

async function write(player, text) {
  await player.page.locator('.desk-answer input').fill(text)
  await player.press(doneOf(player))
}

async function doPage(player, step) {
  await expect(player.page.locator('.match-title p')).toHaveText(new RegExp(`^(Step )?${step}`))
  if (!(await player.page.locator('.toolbar').isVisible()))
    return write(player, `<b>${player.name}</b> sees a sleepy house at step ${step}`)
  await player.draw([0.2, 0.2], [0.5, 0.7], [0.8, 0.2])
  await player.press(doneOf(player))
}

async function saved(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press(button)])
  return readFileSync(await download.path())
}

test('Doodle Relay on Electron and four phones, one leaving and one reloading mid-drawing', async ({
  openApp,
  openBrowser,
}) => {
  test.slow()
  const { owner, phones } = await partyOfFive({ openApp, openBrowser }, en.name, 'player')
  const [ada, bo, cy, korean] = phones
  await owner.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('combobox', { name: en.settings.steps }).selectOption('4')
    for (const name of ['Writing', 'Drawing', 'Describing'])
      await dialog.getByRole('combobox', { name }).selectOption('180')
    await dialog.getByRole('switch', { name: en.settings.autoTurn }).click()
    await look(owner)
  })
  await owner.press('Start game')

  await ada.sees(en.invent)
  await look(ada, owner)
  await korean.press(ko.suggest)
  await expect(korean.page.locator('.relay-sentence')).toHaveText(/[가-힣]/)
  await korean.page.getByRole('textbox').tap()
  await korean.page.setViewportSize({ width: 360, height: 330 })
  for (const part of ['.relay-sentence', 'input >> nth=0'])
    await expect(korean.page.locator(part)).toBeInViewport({ ratio: 0.95 })
  await look(korean)
  await korean.page.setViewportSize(PHONE.viewport)
  await korean.press('완료')
  await write(ada, 'first thoughts')
  await look(ada)
  await ada.press('Change it')
  await write(ada, 'a very long sentence about a house that is asleep in the sun and dreams of cats')
  for (const player of [owner, bo, cy]) await doPage(player, 1)

  await expect(titleOf(ada)).toHaveText(en.titles.draw)
  await drawHouse(ada)
  await cy.draw([0.1, 0.1], [0.9, 0.9])
  for (const button of ['Menu', 'Leave room']) await cy.press(button)
  await cy.press(cy.page.getByRole('dialog', { name: 'Leave the game?' }).getByRole('button', { name: 'Leave room' }))
  await ada.page.reload()
  await expect.poll(() => ada.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
  await look(ada, owner, korean)
  await ada.press('Done')
  for (const player of [owner, bo, korean]) await doPage(player, 2)

  const players = [owner, ada, bo, korean]
  for (const step of [3, 4]) {
    for (const player of players) {
      if (step === 3) {
        await expect(player.page.locator('.match-title p')).toHaveText(/^(Step )?3/)
        await look(player)
      }
      await doPage(player, step)
    }
  }

  // Every screen follows the leader through the first chain.
  const [save, next] = [bo.button('Save as PNG'), owner.button('Next')]
  for (let pages = 1; ; pages++) {
    for (const { page } of players) await expect(page.locator('.thread > li')).toHaveCount(pages)
    await look(owner, korean)
    if (await save.isVisible()) break
    await owner.press(next)
  }
  const fan = (await ada.button(en.heart).isEnabled()) ? ada : bo
  await fan.press(en.heart)
  await expect(owner.page.locator('.thread').getByRole('img', { name: '1 heart' })).toBeVisible()
  const { width, height } = PNG.sync.read(await saved(bo, save))
  expect(height).toBeGreaterThan(width)
  expect((await saved(bo, 'Save as GIF')).subarray(0, 6).toString()).toBe('GIF89a')

  await owner.press(next)
  await bo.sees('Chain 2 of 5')
  const hidden = await bo.page.locator('.thread-text').innerText()
  await owner.press(owner.page.locator('.hide-button'))
  for (const { page } of players) await expect(page.getByText(hidden)).toHaveCount(0)
  await expect(async () => {
    await next.click({ timeout: 1000 }).catch(() => undefined)
    await expect(owner.page.locator('.relay-chains > li')).toHaveCount(5, { timeout: 100 })
  }).toPass({ intervals: [0], timeout: 120_000 })
  for (const player of players) await expect(player.page.locator('.places > li').first()).toContainText(/1$/)
  await expect(bo.page.locator('.relay-chains b')).toHaveCount(0)
  await korean.page.locator('.strip').first().scrollIntoViewIfNeeded()
  await look(owner, korean)

  await owner.endParty()
  await owner.press(owner.page.getByRole('tab', { name: 'Gallery' }))
  await expect(owner.page.locator('.thumbnail', { hasText: 'Chain' })).toHaveCount(5)
  await expect(owner.page.getByText(hidden)).toHaveCount(0)
  await look(owner)
  await owner.press(owner.page.locator('.thumbnail').first())
  await expect(owner.page.locator('.strip > li').nth(2)).toBeVisible()
  await look(owner)
})

/** The teacher on Electron, a pupil's phone, and two pupils on bare sockets who draw a ring when asked. */
async function classOfThree({ openApp, openBrowser, later }, preset) {
  const teacher = new Player((await openApp()).page, 'Teacher')
  await teacher.page.getByRole('radio', { name: en.name }).click()
  await teacher.press('Host a party')
  await teacher.press(teacher.page.getByRole('button', { name: teacher.words.host.class.title }))
  for (let rooms = 4; rooms > 1; rooms--) await teacher.press('One room fewer')
  await teacher.changeRoomSettings((dialog) => dialog.getByRole('radio', { name: preset }).click())
  const link = await teacher.scanQrCode()
  const child = new Player(await openBrowser(), 'Child', { touch: true })
  await child.join(link)
  for (const name of ['Bo', 'Cy']) {
    const other = await joinAs(new URL(link).origin, name)
    later(() => other.close())
    let lastTurn = 0
    other.socket.on('view', ({ room }) => {
      const { turn, step, phase } = room?.relay ?? {}
      if (!phase?.working || phase.name === 'look' || turn === lastTurn) return
      lastTurn = turn
      const points = [100 * step, 200, 100 * step + 400, 800]
      if (phase.name === 'draw')
        other.socket.emit('draw', { turn, seq: 0, op: 'start', tool: 'ellipse', colour: 'green', points })
      else other.socket.emit('answer', { turn, text: 'a ring', send: true })
      other.socket.emit('end turn', { turn })
    })
  }
  await teacher.press('Start all')
  return { teacher, child }
}

test('a class makes flipbooks, which the teacher checks before the room sees them', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { teacher, child } = await classOfThree({ openApp, openBrowser, later }, 'Flipbook')
  await teacher.press(teacher.page.locator('.class-room'))
  await teacher.sees(en.watching.draw)
  await look(teacher)
  await teacher.press('All rooms')
  await doPage(child, 1)
  await child.sees(en.titles.flip)
  await expect(child.page.locator('.canvas-underlay .picture')).toBeVisible()
  await look(child)
  for (const step of [2, 3]) await doPage(child, step)

  await child.sees('The teacher is taking a look')
  await look(teacher, child)
  await teacher.press('Check: 1 room waits')
  await expect(teacher.page.locator('.works > li')).toHaveCount(9)
  await teacher.page.locator('.hide-button').first().dblclick({ delay: 100 })
  await expect(teacher.page.locator('.works > li')).toHaveCount(8)
  // Two different ones both go, however quick the hand.
  await teacher.page.locator('.hide-button').evaluateAll((buttons) => buttons.slice(-2).forEach((each) => each.click()))
  await expect(teacher.page.locator('.works > li')).toHaveCount(6)
  await look(teacher)
  await teacher.press('Show room 1')
  await expect(child.page.locator('.flipbook .picture')).toHaveCount(2)
  await teacher.press(teacher.page.locator('.class-room'))
  await teacher.sees('All together')
  await look(child, teacher)
})

test('Blind hides a drawer’s own ink, and a line that is still under the finger counts when time is up', async ({
  openApp,
}) => {
  const { page, dataDir } = await openApp()
  const owner = new Player(page, 'Host')
  await owner.page.getByRole('radio', { name: en.name }).click()
  await owner.host('player')
  for (const name of ['CPU 1', 'CPU 2']) {
    await owner.press('Add a computer')
    await owner.sees(name)
  }
  await owner.changeRoomSettings(async (dialog) => {
    await dialog.getByRole('radio', { name: 'Blind' }).click()
    await dialog.getByRole('combobox', { name: 'Drawing' }).selectOption('10')
  })
  await owner.press('Start game')
  await write(owner, 'a cat in a boat')
  await owner.press('Box')
  const { x, y, width } = await owner.page.locator('.canvas-live').boundingBox()
  await owner.page.mouse.move(x + 0.2 * width, y + 0.2 * width)
  await owner.page.mouse.down()
  await owner.page.mouse.move(x + 0.8 * width, y + 0.8 * width)
  await expect(owner.page.locator('.canvas canvas')).toHaveCount(0)
  await look(owner)
  await owner.sees(en.titles.describe)
  await owner.page.mouse.up()
  await look(owner)
  await write(owner, 'no idea')
  await owner.sees('Chain 1 of 3')
  const pictures = readdirSync(join(dataDir, 'pictures')).map(
    (file) => JSON.parse(readFileSync(join(dataDir, 'pictures', file), 'utf8')).data,
  )
  expect(pictures.flat().filter(({ tool }) => tool === 'box')).toHaveLength(1)
})

test('Copy takes the picture away after a look', async ({ openApp }) => {
  const owner = new Player((await openApp()).page, 'Host')
  await owner.page.getByRole('radio', { name: en.name }).click()
  await look(owner)
  await owner.press('Practise')
  await owner.press(owner.page.getByRole('button', { name: en.presets.copy.text }))
  await owner.sees(en.coach.draw)
  const blank = await owner.pictureDigest()
  await doPage(owner, 1)
  await owner.sees(en.titles.look)
  await expect.poll(() => owner.pictureDigest()).not.toBe(blank)
  await look(owner)
  await owner.sees(en.titles.copy)
  await expect.poll(() => owner.pictureDigest()).toBe(blank)
})
