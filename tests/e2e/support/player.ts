import jsQR from 'jsqr'
import { PNG } from 'pngjs'
import { en as enGame } from '../../../renderer/games/holymoly/en'
import { ko as koGame } from '../../../renderer/games/holymoly/ko'
import { app as enApp } from '../../../renderer/i18n/en/app'
import { en as enOwner } from '../../../renderer/i18n/en/owner'
import { party as enParty } from '../../../renderer/i18n/en/party'
import { results as enResults } from '../../../renderer/i18n/en/results'
import { app as koApp } from '../../../renderer/i18n/ko/app'
import { ko as koOwner } from '../../../renderer/i18n/ko/owner'
import { party as koParty } from '../../../renderer/i18n/ko/party'
import { results as koResults } from '../../../renderer/i18n/ko/results'
import { PAINTS } from '../../../shared/drawing/marks'
import { asLanUrl } from '../../support/programs'
import { expect } from './arcade'
import { inksOf, paintsOf } from './pictures'

const WORDS = {
  en: { ...enApp, ...enOwner, ...enParty, ...enGame, match: enResults.match },
  ko: { ...koApp, ...koOwner, ...koParty, ...koGame, match: koResults.match },
}
WORDS.en.nameForm = enParty.name
WORDS.ko.nameForm = koParty.name

/** A person at a screen. Everything here is something they could do with their eyes and hands. */
export class Player {
  constructor(page, name, { language = 'en', touch = false } = {}) {
    Object.assign(this, { page, name, touch, words: WORDS[language] })
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true })
  }

  press(target) {
    const locator = typeof target === 'string' ? this.button(target) : target
    return this.touch ? locator.tap() : locator.click()
  }

  sees(text) {
    return expect(this.page.getByText(text).first()).toBeVisible()
  }

  async host(choice) {
    await this.press(this.words.home.host)
    await this.press(this.page.getByRole('button', { name: this.words.host[choice].title }))
    await this.sees(this.words.room.emptySeat)
  }

  async endParty() {
    await this.press('Menu')
    await this.press('End party')
    await this.press(
      this.page.getByRole('dialog', { name: 'End the party?' }).getByRole('button', { name: 'End party' }),
    )
  }

  /** Reads the QR code off the screen, as a phone's camera would. */
  async scanQrCode() {
    const { data, width, height } = PNG.sync.read(
      await this.page.getByRole('img', { name: this.words.invite.qr }).screenshot(),
    )
    return jsQR(new Uint8ClampedArray(data), width, height).data
  }

  async join(link) {
    await this.page.goto(asLanUrl(link))
    await this.giveName()
  }

  async giveName() {
    await this.page.getByRole('textbox', { name: this.words.nameForm.label }).fill(this.name)
    await this.press(this.words.nameForm.enter)
  }

  async changeRoomSettings(change) {
    await this.press(this.page.getByRole('button', { name: this.words.room.settings }))
    await change(this.page.getByRole('dialog'))
    await this.press(this.words.close)
  }

  setSeconds(seconds) {
    return this.changeRoomSettings(async (dialog) => {
      for (const [step, value] of Object.entries(seconds)) {
        const select = dialog.getByRole('combobox', { name: this.words.steps[step], exact: true })
        await select.selectOption(String(value))
        await expect(select).toHaveValue(String(value))
      }
    })
  }

  async say(text) {
    const field = this.page.getByRole('textbox', { name: this.words.chat.message })
    await field.fill(text)
    await field.press('Enter')
  }

  /** Holds the word bar, reads it, and lets go. Null for the human. */
  async peek() {
    const bar = this.page.locator('button.word-bar')
    await bar.dispatchEvent('pointerdown')
    const text = await bar.locator('.word-bar-word').innerText()
    await bar.dispatchEvent('pointerup')
    return text === this.words.card.heldHuman ? null : text
  }

  isDrawing() {
    return this.page.locator('.canvas-live').isVisible()
  }

  /** One stroke through points given as shares of the canvas. */
  async draw(...points) {
    const box = await this.page.locator('.canvas').boundingBox()
    const [first, ...rest] = points.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
    if (this.touch) {
      const session = await this.page.context().newCDPSession(this.page)
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] })
      for (const point of rest)
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] })
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      return session.detach()
    }
    await this.page.mouse.move(first.x, first.y)
    await this.page.mouse.down()
    for (const { x, y } of rest) await this.page.mouse.move(x, y)
    await this.page.mouse.up()
  }

  /** Picks tools, widths and colours by their names. */
  async take(...names) {
    for (const name of names) {
      const button = this.page.locator('.toolbar').getByRole('button', { name, exact: true })
      if (!(await button.isVisible())) await this.press(this.page.locator('.tool-colour'))
      await this.press(button)
    }
  }

  /** The paint that shows at each point of the canvas, by name, or `paper`. */
  paintsAt(...points) {
    return this.page.locator('.canvas canvas').evaluateAll(paintsOf, [points, PAINTS])
  }

  /** A digest of every pixel of the live picture. */
  pictureDigest() {
    return this.page.locator('.canvas canvas').evaluateAll((layers) => {
      const context = new OffscreenCanvas(1000, 1000).getContext('2d')
      for (const layer of layers) context.drawImage(layer, 0, 0, 1000, 1000)
      const pixels = new Int32Array(context.getImageData(0, 0, 1000, 1000).data.buffer)
      return pixels.reduce((digest, pixel) => (digest * 31 + pixel) | 0, 0)
    })
  }

  /** How solid the ink is at a point of the canvas, from 0 to 255. */
  inkAt([x, y]) {
    return this.page
      .locator('.canvas canvas')
      .evaluateAll(
        (layers, at) =>
          Math.max(
            0,
            ...layers.map(
              (layer) => layer.getContext('2d').getImageData(at.x * layer.width, at.y * layer.height, 1, 1).data[3],
            ),
          ),
        { x, y },
      )
  }

  pickName(name) {
    return this.press(this.page.locator('.legend-entry', { hasText: name }))
  }

  async voteFor(name) {
    await this.pickName(name)
    await this.press(this.words.vote.confirm.replace('{{name}}', name))
    await this.sees(this.words.vote.done.replace('{{name}}', name))
  }

  get answerField() {
    return this.page.getByRole('textbox', { name: this.words.guess.label })
  }

  async answer(text) {
    await this.answerField.fill(text)
    await this.answerField.press('Enter')
  }

  /** The end screen, in a form that does not depend on the language or the size of the screen. */
  async readSummary() {
    const summary = this.page.locator('.summary')
    await summary.locator('.picture').first().waitFor()
    const standings = await summary.locator('.standing').evaluateAll((entries) =>
      entries.map((entry) => ({
        name: entry.querySelector('span').textContent,
        points: parseInt(entry.querySelector('small').textContent),
        won: entry.classList.contains('standing-won'),
      })),
    )
    const pictures = []
    // A picture is fetched when it comes into sight.
    for (const picture of await summary.locator('.picture').all()) {
      await picture.scrollIntoViewIfNeeded()
      await expect.poll(() => inksOf(picture)).not.toEqual([[]])
      pictures.push(...(await inksOf(picture)))
    }
    return { standings, pictures }
  }
}
