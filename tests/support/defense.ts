import { spawn } from '../../shared/games/tower-defense/enemies'
import { putOnRoute } from '../../shared/games/tower-defense/routes'
import { towerAt } from '../../shared/games/tower-defense/state'
import { countBonuses } from '../../shared/games/tower-defense/towers'
import { listen, startRun } from './solo'

export const at = (column, row) => row * 15 + column

/** A game in its time to prepare, with plenty of gold, where a test sets out towers and enemies as it likes. */
export function defenseOn(map, { seed = 'set out', gold = 10_000, deck } = {}) {
  const playback = startRun('tower-defense', `${map}-normal${deck ? '-expedition' : ''}`, seed)
  const { state } = playback
  if (state.phase === 'opening') playback.act({ type: 'next' })
  if (deck) playback.act({ type: 'deck', towers: deck })
  state.gold = gold
  const game = { playback, state, ...listen(playback) }

  return {
    ...game,
    /** Draws a tower, and makes it the one that is wanted. */
    tower(cell, type = 'range', grade = 'C') {
      const refusal = game.act({ type: 'draw', cell })
      if (refusal) throw new Error(refusal)
      const tower = Object.assign(towerAt(state, cell), { type, grade })
      countBonuses(state)
      return tower
    },
    enemy({ cells = 0, health = 1000, kind = 'plain' } = {}) {
      spawn(state, { kind, health, bounty: 10 })
      const enemy = Object.assign(state.enemies.live.at(-1), { travelled: Math.round(cells * 1000) })
      putOnRoute(enemy, enemy.route, enemy.travelled)
      return enemy
    },
    /** Goes to the start of a stage, as if all before it had been dealt with. */
    skipTo(stage) {
      Object.assign(state, { stage: stage - 1, spawned: Infinity })
      game.act({ type: 'next' })
    },
  }
}
