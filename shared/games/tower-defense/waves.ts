import { percentOf, type TowerDefenseState } from './state'
import type { EnemyKind } from './tuning'

export interface Wave {
  kind: EnemyKind
  count: number
  health: number
  bounty: number
}

/** Killing this stage's boss is Clear, and every multiple of it has a boss too. */
export function bossStage({ tuning }: TowerDefenseState): number {
  return tuning.waves.length + 1
}

/** What a stage, from 1, sends. */
export function waveOf(state: TowerDefenseState, stage: number): Wave {
  const { waves, endless, maps } = state.tuning
  const { toughnessPercent, bossHealth, enemiesPerStage, bounty } = maps[state.map]
  const toughness = toughnessPercent[state.difficulty]
  const firstHealth = waves[0]?.health ?? 0
  const wave = waves[(stage - 1) % bossStage(state)]
  const stagesPast = Math.max(0, stage - bossStage(state))

  let health = percentOf(bossHealth, toughness)
  if (wave) {
    const listed =
      stagesPast === 0 ? wave.health : percentOf(waves.at(-1)?.health ?? 0, endless.healthPercent[wave.kind])
    health = firstHealth + percentOf(listed - firstHealth, toughness)
  }
  for (let step = 0; step < stagesPast; step++) health = percentOf(health, 100 + endless.growthPercent)

  const each = percentOf(bounty, 100 + endless.bountyPercent * stagesPast)
  // A boss pays for the whole stage that it has to itself.
  return wave
    ? { kind: wave.kind, count: enemiesPerStage, health, bounty: each }
    : { kind: 'boss', count: 1, health, bounty: each * enemiesPerStage }
}
