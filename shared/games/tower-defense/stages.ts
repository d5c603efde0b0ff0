import { harvest } from './building'
import { dealOffer } from './choices'
import { spawn } from './enemies'
import {
  end,
  percentOf,
  strainOf,
  type Announce,
  type Enemy,
  type TowerDefenseRefusal,
  type TowerDefenseState,
} from './state'
import { lastStage, waveOf } from './waves'

export function bossOf(state: TowerDefenseState): Enemy | undefined {
  return state.enemies.live.find((enemy) => enemy.kind === 'boss')
}

export function hasWon(state: TowerDefenseState): boolean {
  return state.survived >= lastStage(state)
}

/** How long the opening, the time to prepare or the stage is in all. */
export function fullTicks({ phase, stage, tuning, map, plan }: TowerDefenseState): number {
  if (phase === 'opening') return tuning.openingTicks
  if (stage === 0) return tuning.preparingTicks
  return plan?.[stage - 1]?.kind === 'boss' ? tuning.expedition.bossTicks : tuning.maps[map].stageTicks
}

/** A stage can be cut short only once all of it has come, or its points could be had for nothing. */
export function whyNotNext(state: TowerDefenseState): TowerDefenseRefusal | null {
  if (state.stage > 0 && state.spawned < waveOf(state, state.stage).count) return 'stillSpawning'
  return bossOf(state) ? 'bossAlive' : null
}

export function goToNext(state: TowerDefenseState, emit: Announce): void {
  const { perkEvery, mostInterest } = state.tuning.expedition
  if (state.plan && state.phase === 'playing' && state.stage > 0 && state.stage % perkEvery === 0) {
    state.survived = state.stage
    state.phase = 'choosing'
    state.offer = dealOffer(state)
    return emit({ type: 'offered' })
  }
  if (state.phase !== 'opening') {
    state.survived = state.stage++
    state.spawned = 0
    state.gold += Math.min(mostInterest, percentOf(state.gold, state.perks.interest))
    harvest(state, emit)
    emit({ type: 'stage' })
  }
  state.phase = 'playing'
  state.ticksLeft = fullTicks(state)
}

export function spawnOnTime(state: TowerDefenseState): void {
  if (state.stage === 0 || (fullTicks(state) - state.ticksLeft) % state.tuning.spawnTicks !== 0) return
  const wave = waveOf(state, state.stage)
  if (state.spawned === wave.count) return
  const { oneIn, escortPercent } = state.tuning.expedition.healing
  const isEscort = ++state.spawned % oneIn !== 0 && wave.kind === 'healer'
  // Healers are the strongest of their stage, so that towers can be told to target them.
  spawn(state, isEscort ? { ...wave, kind: 'plain', health: percentOf(wave.health, escortPercent) } : wave)
}

/** Last in a tick, so that a kill on the stroke of time still counts. */
export function runClock(state: TowerDefenseState, emit: Announce): void {
  state.ticksLeft--
  if (strainOf(state) >= state.limit) return end(state, state.map === 'loop' ? 'overrun' : 'outOfLives')
  if (state.stage === lastStage(state) && !bossOf(state)) {
    state.phase = 'cleared'
    state.survived = state.stage
    if (state.plan) end(state, 'retired')
    return emit({ type: 'cleared' })
  }
  if (state.ticksLeft > 0) return
  if (bossOf(state)) end(state, 'bossSurvived')
  else goToNext(state, emit)
}

/** How near the game is to being lost, from 0 to 1. It is for show, and no rule reads it. */
export function danger(state: TowerDefenseState): number {
  return strainOf(state) / state.limit
}
