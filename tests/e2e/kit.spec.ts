import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { joinAs } from '../support/client'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { arc, drawHouse, HOUSE } from './support/doodles'
import { saved } from './support/files'
import { Player } from './support/player'

/** A phone whose turn it is to draw, and the other player, who is sent its ink. */
async function phoneDrawing({ openApp, openBrowser, later }) {
  const tv = new Player((await openApp()).page, 'TV')
  await tv.host('tv')
  const link = await tv.scanQrCode()
  const { origin, searchParams } = new URL(link)
  const other = await joinAs(origin, 'Bo', searchParams.get('room'))
  later(() => other.close())
  await other.send('settings', { play: 'guess', guess: { seconds: { draw: 180, reveal: 2 } } })
  const phone = new Player(await openBrowser(), 'Ada', { touch: true })
  await phone.join(link)
  await phone.press('I’m ready')
  await other.until(() => other.room.startRefusal === null)
  await other.send('start')
  await other.until(() => other.room.guess)
  if (other.room.guess.phase.choices) {
    await other.send('choose', { turn: other.room.guess.turn, index: 0 })
    await other.until(() => other.room.guess.phase.word)
    await phone.say(other.room.guess.phase.word)
  }
  await phone.press(phone.page.locator('.word-choices button').first())
  await phone.page.locator('.canvas-live').waitFor()
  const session = await phone.page.context().newCDPSession(phone.page)
  async function placeOf([x, y], id) {
    const box = await phone.page.locator('.canvas').boundingBox()
    return { x: box.x + x * box.width, y: box.y + y * box.height, id }
  }
  const touch = async (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: await Promise.all(points.map(placeOf)) })
  const stylus = async (type, point) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      ...(await placeOf(point)),
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    })
  return { tv, phone, touch, stylus }
}

/** The pixels of a square that are not opaque, as a pale fringe would be. */
const gapsIn = ({ page }, from, to) =>
  page.locator('.canvas canvas').evaluateAll(
    (layers, [start, end]) => {
      const context = new OffscreenCanvas(1000, 1000).getContext('2d')
      for (const layer of layers) context.drawImage(layer, 0, 0, 1000, 1000)
      const { data } = context.getImageData(start, start, end - start, end - start)
      return data.filter((value, index) => index % 4 === 3 && value < 250).length
    },
    [from, to],
  )

test('a fill leaves no fringe, works over erased ground and after a clear is undone, and is one undo step', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { tv, phone } = await phoneDrawing({ openApp, openBrowser, later })
  const everywhere = async (points, paints) => {
    for (const player of [phone, tv]) await expect.poll(() => player.paintsAt(...points)).toEqual(paints)
  }
  await phone.take('Fine')
  await phone.draw(...arc(0.5, 0.5, 0.3))
  await phone.take('Very thick', 'Blue')
  await phone.draw([0.45, 0.5], [0.5, 0.5], [0.55, 0.5])
  await phone.take('Eraser')
  await phone.draw([0.5, 0.4], [0.5, 0.5], [0.5, 0.6])
  await phone.take('Clear')
  await everywhere([[0.43, 0.5]], ['paper'])
  await phone.take('Undo', 'Bucket', 'Lime')
  await phone.draw([0.5, 0.3])
  await everywhere(
    [
      [0.5, 0.5],
      [0.43, 0.5],
      [0.1, 0.1],
    ],
    ['lime', 'blue', 'paper'],
  )
  await phone.take('Pink')
  await phone.draw([0.1, 0.1])
  await everywhere(
    [
      [0.5, 0.5],
      [0.1, 0.1],
    ],
    ['lime', 'pink'],
  )
  expect([await gapsIn(phone, 0, 1000), await gapsIn(tv, 0, 1000)]).toEqual([0, 0])
  await phone.take('Undo')
  await everywhere(
    [
      [0.5, 0.5],
      [0.1, 0.1],
    ],
    ['lime', 'paper'],
  )
  await phone.take('Redo')
  await everywhere([[0.1, 0.1]], ['pink'])
})

test('a phone has room for the canvas and its tools either way up, and fingers, a palm and a stylus each do their part', async ({
  openApp,
  openBrowser,
  later,
}) => {
  const { tv, phone, touch, stylus } = await phoneDrawing({ openApp, openBrowser, later })
  const sides = (selector) =>
    phone.page.locator(selector).evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]))
  async function expectRoomy() {
    await expect.poll(async () => (await sides('.board'))[0]).toBeGreaterThanOrEqual(330)
    await expectAccessible(phone.page)
    await phone.press(phone.page.locator('.tool-colour'))
    expect(Math.min(...(await sides('.toolbar button')))).toBeGreaterThanOrEqual(44)
    await expectAccessible(phone.page)
    await phone.take('Black')
  }
  await expectRoomy()

  // Turned with the finger still down.
  await touch('touchStart', [0.1, 0.9])
  for (const x of [0.2, 0.3, 0.4]) await touch('touchMove', [x, 0.9])
  await phone.page.setViewportSize({ width: 640, height: 360 })
  await touch('touchEnd')
  await expect.poll(() => tv.paintsAt([0.1, 0.9], [0.39, 0.9])).toEqual(['black', 'black'])
  await expectRoomy()

  await touch('touchStart', [0.4, 0.5], [0.6, 0.5])
  await touch('touchMove', [0.3, 0.5], [0.7, 0.5])
  await touch('touchEnd')
  await phone.draw([0.7, 0.1], [0.8, 0.1], [0.9, 0.1])
  await expect.poll(() => tv.paintsAt([0.65, 0.3], [0.8, 0.1], [0.4, 0.5])).toEqual(['black', 'paper', 'paper'])
  await phone.press('Show the whole picture')

  await touch('touchStart', [0.8, 0.8])
  await stylus('mousePressed', [0.1, 0.1])
  await touch('touchMove', [0.85, 0.85])
  await stylus('mouseMoved', [0.3, 0.1])
  await stylus('mouseReleased', [0.3, 0.1])
  await touch('touchEnd')
  await expect.poll(() => tv.paintsAt([0.2, 0.1], [0.8, 0.8])).toEqual(['black', 'paper'])
})

test('the Sketchbook keeps a picture as it is drawn, through a kill, and saves it as a PNG and a GIF', async ({
  openApp,
  openBrowser,
  newFolder,
}) => {
  const first = await openApp()
  let owner = new Player(first.page, 'Owner')
  await owner.press(owner.page.getByRole('tab', { name: 'Gallery' }))
  await owner.press('Sketchbook')
  await drawHouse(owner)
  await owner.page.keyboard.press('Control+z')
  await expect.poll(() => owner.paintsAt([0.5, 0.7])).toEqual(['paper'])
  await owner.page.keyboard.press('Control+y')
  await owner.page.keyboard.press('e')
  await expect(owner.button('Eraser')).toHaveAttribute('aria-pressed', 'true')
  await owner.sees('Saved in the Gallery')
  await expectAccessible(owner.page)
  first.app.process().kill('SIGKILL')

  const { app, page } = await openApp({ dataDir: first.dataDir })
  owner = new Player(page, 'Owner')
  await owner.press(page.getByRole('tab', { name: 'Gallery' }))
  await expect(page.locator('.thumbnail', { hasText: 'Sketch' })).toBeVisible()
  await expectAccessible(page)
  await owner.press(page.locator('.thumbnail', { hasText: 'Sketch' }))
  await owner.press('Go on drawing')
  await expect.poll(() => owner.paintsAt(...HOUSE.points)).toEqual(HOUSE.paints)
  await owner.take('Bucket', 'Navy')
  await owner.draw([0.1, 0.1])
  await owner.press('Done')
  await expect(page.locator('.viewer-art canvas')).toBeVisible()
  await expect(async () => {
    const file = await saved(app, newFolder(), 'Sketch.png', () => owner.press('Save as PNG'))
    expect([...PNG.sync.read(readFileSync(file)).data.subarray(0, 3)]).toEqual([0x22, 0x2f, 0x87])
  }).toPass()
  await expectAccessible(page)

  const gif = readFileSync(await saved(app, newFolder(), 'Sketch.gif', () => owner.press('Save as GIF')))
  // Only a secure page has a decoder.
  const viewer = await openBrowser()
  await viewer.route('http://localhost/', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await viewer.goto('http://localhost/')
  const roofs = await viewer.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' })
      await Promise.all([decoder.tracks.ready, decoder.completed])
      const context = new OffscreenCanvas(100, 100).getContext('2d')
      const colours = []
      for (const frameIndex of [0, decoder.tracks.selectedTrack.frameCount - 1]) {
        context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0, 100, 100)
        colours.push([...context.getImageData(50, 40, 1, 1).data])
      }
      return colours
    },
    [...gif],
  )
  expect(roofs).toEqual([
    [0xff, 0xfd, 0xf7, 255],
    [0xe0, 0x25, 0x36, 255],
  ])
})
