import { STEPS } from '../../../shared/direction'
import { movesOf } from '../../../shared/games/friendspang/moves'
import { readSave } from '../../support/saves'
import { playOn, resume, startRun } from '../../support/solo'
import { expect } from './arcade'
import { Player } from './player'

/** A run whose board has settled, about `secondsLeft` before its time is up. */
export function runNearItsEnd(mode, seed, secondsLeft) {
  const playback = startRun('friendspang', mode, seed)
  playOn(playback, { toTick: playback.state.limitTicks - (secondsLeft + 4) * 30 })
  while (!playback.state.isSettled || playback.state.ticksLeft > secondsLeft * 30) playback.extend(1)
  return playback
}

/** Plays FriendsPang. For eyes it has the save file, which it plays through the rules to see the board. */
export class PangPlayer extends Player {
  constructor({ page, dataDir }, options) {
    super(page, 'Solo', options)
    this.dataDir = dataDir
    this.board = page.getByRole('application')
  }

  async openGame(name = 'FriendsPang') {
    await this.press(this.page.getByRole('button', { name }))
  }

  async continueGame() {
    await this.openGame()
    await this.press(this.page.getByRole('button', { name: /^Continue/ }))
    await expect(this.board).toBeVisible()
  }

  /** Waits for a save of a settled board after this many actions. */
  async look(actions) {
    const seen = () => {
      const playback = resume(readSave(this.dataDir))
      return playback.played === actions && playback.state.isSettled && playback
    }
    await expect(() => expect(seen()).toBeTruthy()).toPass({ intervals: [100], timeout: 30_000 })
    const { state, run } = seen()
    return { state, run, move: [...movesOf(state)].find((move) => 'swap' in move) }
  }

  /** A point of the screen, some cells ahead of a tile's centre and some to its side. */
  async point({ swap, to }, ahead = 0, aside = 0) {
    const box = await this.board.boundingBox()
    const { x, y } = STEPS[to]
    return {
      x: box.x + (((swap % 7) + 0.5 + x * ahead + y * aside) * box.width) / 7,
      y: box.y + ((Math.floor(swap / 7) + 0.5 + y * ahead + x * aside) * box.width) / 7,
    }
  }

  async drag(move, ahead, aside, { release = true } = {}) {
    const [from, to] = [await this.point(move), await this.point(move, ahead, aside)]
    await this.page.mouse.move(from.x, from.y)
    await this.page.mouse.down()
    await this.page.mouse.move(to.x, to.y, { steps: 4 })
    if (release) await this.page.mouse.up()
    return to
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
