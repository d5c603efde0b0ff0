import { shuffled, type Random } from '../../random'
import { TRICKS } from './expedition-tuning'
import { percentOf, type TowerDefenseState, type Wave } from './state'
import type { Mode, Tuning } from './tuning'

/** Killing this stage's boss is Clear. A classic game may go on, with a boss in every multiple of it. */
export function lastStage({ tuning, plan }: TowerDefenseState): number {
  return plan?.length ?? tuning.waves.length + 1
}

/** All of an Expedition's stages. The first leg keeps its order, which brings in one thing at a time. */
export function planExpedition({ expedition }: Tuning, { map, difficulty }: Mode, luck: Random): Wave[] {
  const { legs, maps, healthPercent, flyingPercent, fliers, bountyPercent } = expedition
  const { toughnessPercent, bossHealth, enemiesPerStage: count, bounty } = maps[map]
  const toughness = toughnessPercent[difficulty]
  const firstHealth = legs[0]?.health[0] ?? 0
  const tricks = shuffled(luck, TRICKS)
  return legs
    .flatMap(({ kinds, health, bossPercent }, leg): Omit<Wave, 'bounty'>[] => {
      const order = leg === 0 ? kinds : shuffled(luck, kinds)
      const waves = health.map((listed, index) => {
        const kind = order[index] ?? 'plain'
        const percent = kind === 'flying' ? flyingPercent[map] : (healthPercent[kind] ?? 100)
        const toughened = firstHealth + percentOf(listed - firstHealth, toughness)
        return { kind, count: kind === 'flying' ? fliers : count, health: percentOf(toughened, percent) }
      })
      const boss = percentOf(percentOf(bossHealth, bossPercent), toughness)
      return [...waves, { kind: 'boss', count: 1, health: boss, trick: tricks[leg] }]
    })
    .map((wave, index) => ({ ...wave, bounty: percentOf(bounty, 100 + bountyPercent * index) * (count / wave.count) }))
}

/** Up to `count` of the stages after this one. */
export function comingWaves(state: TowerDefenseState, count: number): Wave[] {
  const { plan, stage } = state
  return (
    plan?.slice(stage, stage + count) ?? Array.from({ length: count }, (_, ahead) => waveOf(state, stage + 1 + ahead))
  )
}

/** What a stage, from 1, sends. */
export function waveOf(state: TowerDefenseState, stage: number): Wave {
  return state.plan?.[stage - 1] ?? classicWave(state, stage)
}

function classicWave(state: TowerDefenseState, stage: number): Wave {
  const { waves, endless, maps } = state.tuning
  const { toughnessPercent, bossHealth, enemiesPerStage, bounty } = maps[state.map]
  const toughness = toughnessPercent[state.difficulty]
  const firstHealth = waves[0]?.health ?? 0
  const wave = waves[(stage - 1) % lastStage(state)]
  const stagesPast = Math.max(0, stage - lastStage(state))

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
