import { heal, spawnSplinters } from './enemies'
import type { Trick } from './expedition-tuning'
import { isWithin } from './grid'
import { bossOf, fullTicks } from './stages'
import type { Announce, Enemy, TowerDefenseState } from './state'
import { waveOf } from './waves'

function perform(state: TowerDefenseState, boss: Enemy, trick: Trick): void {
  const { dash, summon, freeze, shellHits, mendPercent } = state.tuning.expedition.tricks
  switch (trick) {
    case 'dash':
      boss.dashTicks = dash.ticks
      return
    case 'summon':
      return spawnSplinters(state, boss, summon.count, summon.healthPercent)
    case 'freeze':
      for (const tower of state.towers) if (isWithin(tower, boss, freeze.radius)) tower.frozenTicks = freeze.ticks
      return
    case 'shell':
      boss.shield = shellHits
      return
    case 'mend':
      return heal(boss, mendPercent)
  }
}

/** The trick of the boss that is out, if it has one, and the ticks until it is next played. */
export function comingTrick(state: TowerDefenseState): { boss: Enemy; trick: Trick; inTicks: number } | null {
  const trick = state.stage > 0 && waveOf(state, state.stage).trick
  const boss = trick && bossOf(state)
  if (!boss) return null
  const { everyTicks } = state.tuning.expedition.tricks
  return { boss, trick, inTicks: everyTicks - 1 - ((fullTicks(state) - state.ticksLeft) % everyTicks) }
}

export function runTrick(state: TowerDefenseState, emit: Announce): void {
  const coming = comingTrick(state)
  if (!coming) return
  const { boss, trick, inTicks } = coming
  const at = { x: boss.x, y: boss.y }
  if (inTicks === state.tuning.expedition.tricks.warningTicks) emit({ type: 'warned', trick, at })
  if (inTicks > 0) return
  perform(state, boss, trick)
  emit({ type: 'tricked', trick, at })
}
