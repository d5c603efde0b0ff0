import { readSave } from '../../support/saves'
import { resume } from '../../support/solo'
import { expect } from './arcade'
import { SoloPlayer } from './solo-player'

export class Defender extends SoloPlayer {
  game = { id: 'tower-defense', name: 'Random Tower Defense' }

  async centreOf(cell) {
    const { x, y, width } = await this.board.boundingBox()
    return [x + (((cell % 15) + 0.5) * width) / 15, y + ((Math.floor(cell / 15) + 0.5) * width) / 15]
  }

  async choose(cell) {
    const point = await this.centreOf(cell)
    await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point))
  }

  seesGold(gold) {
    return expect(this.page.getByRole('img', { name: `Gold ${gold}`, exact: true })).toBeVisible()
  }

  /** The saved game, once it has this many actions. */
  async saved(actions) {
    await expect.poll(() => readSave(this.dataDir, this.game.id).actions.length).toBe(actions)
    return resume(readSave(this.dataDir, this.game.id)).state
  }
}
