import { STEPS } from '../../../shared/grid'
import { movesOf } from '../../../shared/games/friendspang/moves'
import { readSave } from '../../support/saves'
import { playOn, resume, startRun } from '../../support/solo'
import { expect } from './arcade'
import { SoloPlayer } from './solo-player'

/** A run whose board has settled, about `secondsLeft` before its time is up. */
export function runNearItsEnd(mode, seed, secondsLeft) {
  const playback = startRun('friendspang', mode, seed)
  playOn(playback, { toTick: playback.state.limitTicks - (secondsLeft + 4) * 30 })
  while (!playback.state.isSettled || playback.state.ticksLeft > secondsLeft * 30) playback.extend(1)
  return playback
}

/** For eyes it has the save file, which it plays through the rules to see the board. */
export class PangPlayer extends SoloPlayer {
  game = { id: 'friendspang', name: 'FriendsPang' }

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
}
