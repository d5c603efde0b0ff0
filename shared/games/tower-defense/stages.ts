import { spawn } from './enemies'
import { end, type Announce, type Enemy, type TowerDefenseRefusal, type TowerDefenseState } from './state'
import { bossStage, waveOf } from './waves'

export function bossOf(state: TowerDefenseState): Enemy | undefined {
  return state.enemies.live.find((enemy) => enemy.kind === 'boss')
}

export function hasWon(state: TowerDefenseState): boolean {
  return state.survived >= bossStage(state)
}

/** How long the opening, the time to prepare or the stage is in all. */
export function fullTicks({ phase, stage, tuning, map }: TowerDefenseState): number {
  if (phase === 'opening') return tuning.openingTicks
  return stage === 0 ? tuning.preparingTicks : tuning.maps[map].stageTicks
}

/** A stage can be cut short only once all of it has come, or its points could be had for nothing. */
export function whyNotNext(state: TowerDefenseState): TowerDefenseRefusal | null {
  if (state.stage > 0 && state.spawned < waveOf(state, state.stage).count) return 'stillSpawning'
  return bossOf(state) ? 'bossAlive' : null
}

export function goToNext(state: TowerDefenseState, emit: Announce): void {
  if (state.phase !== 'opening') {
    state.survived = state.stage++
    state.spawned = 0
    emit({ type: 'stage' })
  }
  state.phase = 'playing'
  state.ticksLeft = fullTicks(state)
}

export function spawnOnTime(state: TowerDefenseState): void {
  if (state.stage === 0 || (fullTicks(state) - state.ticksLeft) % state.tuning.spawnTicks !== 0) return
  const wave = waveOf(state, state.stage)
  if (state.spawned === wave.count) return
  state.spawned++
  spawn(state, wave)
}

/** Last in a tick, so that a kill on the stroke of time still counts. */
export function runClock(state: TowerDefenseState, emit: Announce): void {
  const { limit } = state.tuning.maps[state.map]
  state.ticksLeft--
  if (state.map === 'loop' && state.enemies.live.length >= limit) return end(state, 'overrun')
  if (state.leaks >= limit) return end(state, 'outOfLives')
  if (state.stage === bossStage(state) && !bossOf(state)) {
    state.phase = 'cleared'
    state.survived = state.stage
    return emit({ type: 'cleared' })
  }
  if (state.ticksLeft > 0) return
  if (bossOf(state)) end(state, 'bossSurvived')
  else goToNext(state, emit)
}

/** How near the game is to being lost, from 0 to 1. It is for show, and no rule reads it. */
export function danger({ map, enemies, leaks, tuning }: TowerDefenseState): number {
  return (map === 'loop' ? enemies.live.length : leaks) / tuning.maps[map].limit
}
