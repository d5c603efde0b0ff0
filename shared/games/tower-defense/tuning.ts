import { EXPEDITION_1, type ExpeditionTuning } from './expedition-tuning'

export const MAP_IDS = ['loop', 'maze', 'field'] as const
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export const CLASSIC_DECK = ['power', 'speed', 'range'] as const
/** In the order in which they are unlocked. */
export const TOWER_TYPES = [...CLASSIC_DECK, 'chain', 'poison', 'wild', 'banner', 'gold', 'hermit', 'sprout'] as const
export const ENEMY_KINDS = [
  'plain',
  'fast',
  'heavy',
  'flying',
  'splitter',
  'splinter',
  'healer',
  'shielded',
  'boss',
] as const
/** Lowest first. */
export const GRADES = ['C', 'B', 'A', 'S'] as const

export type MapId = (typeof MAP_IDS)[number]
export type Difficulty = (typeof DIFFICULTIES)[number]
export type TowerType = (typeof TOWER_TYPES)[number]
export type Grade = (typeof GRADES)[number]
export type EnemyKind = (typeof ENEMY_KINDS)[number]
type ClassicKind = 'plain' | 'fast' | 'heavy' | 'boss'

export interface Mode {
  map: MapId
  difficulty: Difficulty
  isExpedition: boolean
}

const modesOf = (suffix: string, isExpedition: boolean): [string, Mode][] =>
  MAP_IDS.flatMap((map) =>
    DIFFICULTIES.map((difficulty): [string, Mode] => [
      `${map}-${difficulty}${suffix}`,
      { map, difficulty, isExpedition },
    ]),
  )

export const EXPEDITIONS: Record<string, Mode> = Object.fromEntries(modesOf('-expedition', true))
export const MODES: Record<string, Mode> = { ...Object.fromEntries(modesOf('', false)), ...EXPEDITIONS }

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
  waves: readonly { kind: ClassicKind; health: number }[]
  speeds: Record<EnemyKind, number>
  /** After the first boss the waves repeat, each this much tougher than the last and paying this much more. */
  endless: { growthPercent: number; bountyPercent: number; healthPercent: Record<ClassicKind, number> }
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
  /** Chain's shots jump on, each time with this share of the damage. Fliers take `flyingFactor` times as much. */
  chain: { jumps: number; radius: number; percent: number; flyingFactor: number }
  /** Poison's shots leave this share of their damage again, of which one part in `drainTicks` is dealt each tick. */
  poison: { percent: number; drainTicks: number }
  /** What the best Banner beside a tower adds to its damage. */
  bannerPercent: Record<Grade, number>
  /** What Gold pays as each stage starts. */
  income: Record<Grade, number>
  /** What each empty cell beside a Hermit adds to its damage. */
  hermitPercent: number
  /** After this many stages a Sprout is a random tower of the next grade. */
  sproutStages: number
  scores: { stage: number; kill: number }
  expedition: ExpeditionTuning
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
    speeds: {
      plain: 46,
      fast: 80,
      heavy: 32,
      boss: 36,
      flying: 42,
      splitter: 42,
      splinter: 62,
      healer: 46,
      shielded: 44,
    },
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
      chain: byGrade([18, 30, 3000], [68, 28, 3000], [240, 25, 3250], [830, 22, 3500]),
      poison: byGrade([10, 30, 3000], [38, 28, 3000], [136, 25, 3250], [470, 22, 3500]),
      wild: byGrade([32, 30, 3000], [122, 28, 3000], [435, 25, 3250], [1490, 22, 3500]),
      banner: byGrade([14, 30, 3000], [54, 28, 3000], [190, 25, 3250], [660, 22, 3500]),
      gold: byGrade([14, 30, 3000], [54, 28, 3000], [190, 25, 3250], [660, 22, 3500]),
      hermit: byGrade([20, 30, 3500], [76, 28, 3500], [270, 25, 3750], [930, 22, 4000]),
      sprout: byGrade([14, 30, 3000], [54, 28, 3000], [190, 25, 3250], [1300, 22, 3500]),
    },
    shotSpeeds: {
      power: 400,
      speed: 550,
      range: 900,
      chain: 900,
      poison: 400,
      wild: 500,
      banner: 500,
      gold: 450,
      hermit: 700,
      sprout: 450,
    },
    splash: { radius: 1500, percent: 35 },
    slow: { ticks: 40, percent: { C: 20, B: 28, A: 36, S: 45 } },
    pierceFactor: 2,
    chain: { jumps: 3, radius: 2200, percent: 70, flyingFactor: 2 },
    poison: { percent: 300, drainTicks: 45 },
    bannerPercent: { C: 35, B: 55, A: 85, S: 130 },
    income: { C: 6, B: 19, A: 58, S: 180 },
    hermitPercent: 40,
    sproutStages: 4,
    scores: { stage: 1000, kill: 10 },
    expedition: EXPEDITION_1,
  },
]

export function limitOf({ maps, expedition }: Tuning, { map, difficulty, isExpedition }: Mode): number {
  return isExpedition
    ? expedition.maps[map].limit + (difficulty === 'easy' ? expedition.easySpare : 0)
    : maps[map].limit
}
