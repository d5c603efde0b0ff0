import { expect } from './arcade'
import { Player } from './player'

/** What a person does in any solo game. Each game's player names its `game`. */
export class SoloPlayer extends Player {
  constructor({ page, dataDir }, options) {
    super(page, 'Solo', options)
    this.dataDir = dataDir
    this.board = page.getByRole('application')
  }

  async openGame() {
    await this.press(this.page.getByRole('button', { name: this.game.name }))
  }

  async continueGame() {
    await this.openGame()
    await this.press(this.page.getByRole('button', { name: /^Continue/ }))
    await expect(this.page.locator('canvas').first()).toBeVisible()
  }

  seesScore(score) {
    return expect(
      this.page.getByRole('img', { name: `Score ${score.toLocaleString('en')}`, exact: true }),
    ).toBeVisible()
  }

  async secondsLeft() {
    const [minutes, seconds] = (await this.page.getByRole('timer').textContent()).split(':').map(Number)
    return minutes * 60 + seconds
  }

  async openRankings(mode) {
    await this.press(this.page.getByRole('tab', { name: 'Rankings' }))
    await this.press(this.page.getByRole('radio', { name: mode }))
  }
}
