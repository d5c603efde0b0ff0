export const MAP_IDS = ['loop', 'maze', 'field'] as const
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export const TOWER_TYPES = ['power', 'speed', 'range'] as const
/** Lowest first. */
export const GRADES = ['C', 'B', 'A', 'S'] as const

export type MapId = (typeof MAP_IDS)[number]
export type Difficulty = (typeof DIFFICULTIES)[number]
export type TowerType = (typeof TOWER_TYPES)[number]
export type Grade = (typeof GRADES)[number]
export type EnemyKind = 'plain' | 'fast' | 'heavy' | 'boss'

export interface Mode {
  map: MapId
  difficulty: Difficulty
}

export const MODES: Record<string, Mode> = Object.fromEntries(
  MAP_IDS.flatMap((map) => DIFFICULTIES.map((difficulty) => [`${map}-${difficulty}`, { map, difficulty }])),
)

export interface TowerStats {
  damage: number
  cooldownTicks: number
  range: number
}

export interface MapTuning {
  gold: number
  bounty: number
  stageTicks: number
  enemiesPerStage: number
  /** On the Loop, the game is lost with this many alive. Elsewhere, with this many leaks. */
  limit: number
  bossHealth: number
  /** Scales the boss, and all that the waves gain over the first. Set by `bench balance`. */
  toughnessPercent: Record<Difficulty, number>
}

export interface Tuning {
  maps: Record<MapId, MapTuning>
  openingTicks: number
  preparingTicks: number
  spawnTicks: number
  /** The stages before a boss. */
  waves: readonly { kind: EnemyKind; health: number }[]
  speeds: Record<EnemyKind, number>
  /** After the first boss the waves repeat, each this much tougher than the last and paying this much more. */
  endless: { growthPercent: number; bountyPercent: number; healthPercent: Record<EnemyKind, number> }
  drawCost: number
  refundPercent: number
  /** For each level of luck: the percent chance of each grade, and what the next level costs. */
  luck: readonly { odds: Record<Grade, number>; nextCost: number | null }[]
  upgrades: { percent: number; firstCost: number; costStep: number; levels: number }
  towers: Record<TowerType, Record<Grade, TowerStats>>
  shotSpeeds: Record<TowerType, number>
  /** Power's shots also hurt those nearby. */
  splash: { radius: number; percent: number }
  /** Speed's shots slow their target. */
  slow: { ticks: number; percent: Record<Grade, number> }
  /** Range's shots do this many times the damage to heavy enemies and bosses. */
  pierceFactor: number
  scores: { stage: number; kill: number }
}

type Row = [damage: number, cooldownTicks: number, range: number]

function byGrade(...rows: [Row, Row, Row, Row]): Record<Grade, TowerStats> {
  const stats = ([damage, cooldownTicks, range]: Row): TowerStats => ({ damage, cooldownTicks, range })
  return { C: stats(rows[0]), B: stats(rows[1]), A: stats(rows[2]), S: stats(rows[3]) }
}

/** By rules version, from 1. A released row never changes, or its runs would replay differently. */
export const TUNINGS: readonly Tuning[] = [
  {
    maps: {
      loop: {
        gold: 100,
        bounty: 10,
        stageTicks: 1500,
        enemiesPerStage: 40,
        limit: 80,
        bossHealth: 24_000,
        toughnessPercent: { easy: 110, normal: 185, hard: 245 },
      },
      maze: {
        gold: 200,
        bounty: 20,
        stageTicks: 1200,
        enemiesPerStage: 30,
        limit: 50,
        bossHealth: 60_000,
        toughnessPercent: { easy: 170, normal: 330, hard: 400 },
      },
      field: {
        gold: 200,
        bounty: 20,
        stageTicks: 1200,
        enemiesPerStage: 30,
        limit: 50,
        bossHealth: 52_000,
        toughnessPercent: { easy: 160, normal: 310, hard: 370 },
      },
    },
    openingTicks: 150,
    preparingTicks: 450,
    spawnTicks: 30,
    waves: [
      { kind: 'plain', health: 100 },
      { kind: 'plain', health: 300 },
      { kind: 'fast', health: 450 },
      { kind: 'plain', health: 1000 },
      { kind: 'heavy', health: 2100 },
      { kind: 'fast', health: 1500 },
      { kind: 'plain', health: 2800 },
      { kind: 'heavy', health: 5000 },
      { kind: 'plain', health: 4400 },
    ],
    speeds: { plain: 46, fast: 80, heavy: 32, boss: 36 },
    endless: { growthPercent: 23, bountyPercent: 20, healthPercent: { plain: 100, fast: 70, heavy: 140, boss: 100 } },
    drawCost: 50,
    refundPercent: 60,
    luck: [
      { odds: { C: 89, B: 9, A: 2, S: 0 }, nextCost: 200 },
      { odds: { C: 80, B: 17, A: 3, S: 0 }, nextCost: 400 },
      { odds: { C: 70, B: 25, A: 5, S: 0 }, nextCost: 800 },
      { odds: { C: 58, B: 33, A: 8, S: 1 }, nextCost: null },
    ],
    upgrades: { percent: 20, firstCost: 100, costStep: 50, levels: 30 },
    towers: {
      power: byGrade([30, 30, 3000], [115, 28, 3000], [410, 25, 3250], [1400, 22, 3500]),
      speed: byGrade([20, 24, 3000], [62, 18, 3000], [180, 13, 3250], [510, 9, 3500]),
      range: byGrade([20, 30, 4000], [78, 28, 4500], [290, 26, 5250], [1050, 24, 6000]),
    },
    shotSpeeds: { power: 400, speed: 550, range: 900 },
    splash: { radius: 1500, percent: 35 },
    slow: { ticks: 40, percent: { C: 20, B: 28, A: 36, S: 45 } },
    pierceFactor: 2,
    scores: { stage: 1000, kill: 10 },
  },
]
