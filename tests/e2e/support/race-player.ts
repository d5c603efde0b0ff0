import { STEPS } from '../../../shared/grid'
import { movesOf } from '../../../shared/games/friendspang/moves'
import { at } from '../../support/defense'
import { Racer } from '../../support/racer'
import { expect } from './arcade'
import { centreOf, drag, fingerDrag } from './gestures'
import { Player } from './player'

const toNumber = (text) => Number(text.replace(/\D/g, ''))

/** A person in a race. `eyes` is a client that watches the room, for where the tiles are. */
export class RacePlayer extends Player {
  board = this.page.getByRole('application')

  async waitForStart() {
    await expect(this.page.locator('.race-bar')).toBeVisible()
    await expect(this.page.locator('.count-in')).toHaveCount(0)
  }

  async score() {
    return toNumber(await this.page.locator('.score-card [role=img]').getAttribute('aria-label'))
  }

  /** The score on this screen while it says that the run has ended. */
  async finalScore() {
    const read = () =>
      document.querySelector('.race-finish') && document.querySelector('.score-card [role=img]').ariaLabel
    const label = await this.page.waitForFunction(read, null, { polling: 100, timeout: 120_000 })
    return toNumber(await label.jsonValue())
  }

  swipe(from, to, lengthPx) {
    return (this.touch ? fingerDrag : drag)(this.page, from, [STEPS[to].x * lengthPx, STEPS[to].y * lengthPx])
  }

  async pointOf(cell, size) {
    const { x, y, width } = await this.board.boundingBox()
    return [x + (((cell % size) + 0.5) * width) / size, y + ((Math.floor(cell / size) + 0.5) * width) / size]
  }

  /** The host's copy of this player's run. */
  copy(eyes) {
    return new Racer(eyes).replay(eyes.room.race.racers.find(({ name }) => name === this.name).id)
  }

  async swapFriends(eyes) {
    await expect.poll(() => this.copy(eyes).state.phase).toBe('playing')
    const { swap, to } = [...movesOf(this.copy(eyes).state)].find((move) => 'swap' in move)
    await this.swipe(await this.pointOf(swap, 7), to, 60)
  }

  async slideTiles(rounds) {
    const centre = await centreOf(this.board)
    for (let round = 0; round < rounds; round++)
      for (const to of ['left', 'down', 'right', 'up']) await this.swipe(centre, to, 90)
  }

  async drawTowers(count) {
    for (const cell of [at(3, 3), at(5, 3)].slice(0, count)) {
      const point = await this.pointOf(cell, 15)
      await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point))
      await this.press(this.page.locator('.td-draw'))
    }
  }

  /** Names and points, in the order of a list of places. */
  async places(within) {
    const list = this.page.locator(`${within} .places > li`)
    // The screens that hold one load on demand.
    await list.first().waitFor()
    return list.evaluateAll((rows) =>
      rows.map((row) => [row.querySelector('bdi').textContent, Number(row.lastChild.textContent.replace(/\D/g, ''))]),
    )
  }
}
