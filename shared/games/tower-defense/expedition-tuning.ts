import type { Perk } from './perks'
import type { EnemyKind, MapId, MapTuning } from './tuning'

export const TRICKS = ['dash', 'summon', 'freeze', 'shell', 'mend'] as const
export type Trick = (typeof TRICKS)[number]

export interface ExpeditionTuning {
  /** In place of the classic game's. `bossHealth` is the first boss's. */
  maps: Record<MapId, MapTuning>
  /** Added to a map's limit on Easy. */
  easySpare: number
  spawnTicks: number
  bossTicks: number
  /** Each leg is four stages, shuffled from its `kinds` unless it is the first, and then a boss. */
  legs: readonly { kinds: readonly EnemyKind[]; health: readonly number[]; bossPercent: number }[]
  /** Of a stage's listed health, or for a splinter of its splitter's. Fliers and bosses have figures of their own. */
  healthPercent: Partial<Record<EnemyKind, number>> & { splinter: number }
  /** A flight is far shorter than a walk, by a share that depends on the map. */
  flyingPercent: Record<MapId, number>
  /** In a stage. They are fewer than others, so that a first flight cannot take every life. */
  fliers: number
  /** How much more a kill pays with each stage. */
  bountyPercent: number
  splinters: number
  /** One enemy in `oneIn` of such a stage is a healer, and the rest have `escortPercent` of its health. */
  healing: { oneIn: number; escortPercent: number; everyTicks: number; radius: number; percent: number }
  /** The hits that a shield takes, beside one for each stage. */
  shieldHits: number
  tricks: {
    everyTicks: number
    warningTicks: number
    dash: { ticks: number; percent: number }
    summon: { count: number; healthPercent: number }
    freeze: { radius: number; ticks: number }
    shellHits: number
    mendPercent: number
  }
  perkEvery: number
  /** Each perk's one number. It is a percentage unless its line says otherwise. */
  perks: Record<Perk, number>
  mostInterest: number
  /** For each second of a stage that is called early. */
  rushScore: number
  /** The stages to survive for each star. */
  starStages: readonly number[]
}

const LATER_KINDS = ['fast', 'heavy', 'flying', 'splitter', 'healer', 'shielded'] as const
const COMMON = { gold: 300, bounty: 16, stageTicks: 780, enemiesPerStage: 20 }

/** Of rules version 1. The toughness is set by `bench expedition`. */
export const EXPEDITION_1: ExpeditionTuning = {
  maps: {
    loop: { ...COMMON, limit: 45, bossHealth: 2400, toughnessPercent: { easy: 170, normal: 345, hard: 460 } },
    maze: { ...COMMON, limit: 20, bossHealth: 2400, toughnessPercent: { easy: 150, normal: 360, hard: 480 } },
    field: {
      ...COMMON,
      gold: 450,
      limit: 20,
      bossHealth: 3000,
      toughnessPercent: { easy: 140, normal: 285, hard: 400 },
    },
  },
  easySpare: 20,
  spawnTicks: 24,
  bossTicks: 1350,
  legs: [
    { kinds: ['plain', 'fast', 'splitter', 'shielded'], health: [100, 140, 190, 250], bossPercent: 80 },
    { kinds: LATER_KINDS, health: [520, 780, 1120, 1550], bossPercent: 520 },
    { kinds: LATER_KINDS, health: [3200, 4300, 5600, 7200], bossPercent: 2000 },
    { kinds: LATER_KINDS, health: [11_500, 14_500, 18_000, 22_000], bossPercent: 6000 },
  ],
  healthPercent: {
    fast: 65,
    heavy: 145,
    splitter: 55,
    splinter: 30,
    healer: 120,
    shielded: 70,
  },
  flyingPercent: { loop: 90, maze: 45, field: 60 },
  fliers: 10,
  bountyPercent: 8,
  splinters: 2,
  healing: { oneIn: 4, escortPercent: 65, everyTicks: 30, radius: 2500, percent: 6 },
  shieldHits: 1,
  tricks: {
    everyTicks: 240,
    warningTicks: 60,
    dash: { ticks: 45, percent: 300 },
    summon: { count: 3, healthPercent: 3 },
    freeze: { radius: 2200, ticks: 90 },
    shellHits: 10,
    mendPercent: 7,
  },
  perkEvery: 3,
  perks: {
    sharp: 20,
    rapid: 20,
    /** Thousandths of a cell. */
    spyglass: 500,
    /** Gold. */
    bargain: 8,
    scholar: 35,
    bounty: 15,
    /** Gold, for each stage that has been survived. */
    windfall: 70,
    interest: 20,
    /** Levels of luck. */
    clover: 1,
    /** Levels of every tower type. */
    training: 1,
    leap: 15,
    /** On or off. */
    heirloom: 1,
    receipt: 100,
    /** Lives, or enemies that the Loop can hold. */
    hearts: 15,
    /** It also halves the lives that are left. */
    glass: 45,
    giantSlayer: 50,
    flak: 100,
    /** More layers of a shield that a hit breaks. */
    hammer: 3,
    ambush: 40,
    finisher: 15,
    mud: 15,
    elite: 30,
    militia: 50,
    blast: 40,
    frost: 20,
    /** More times the damage. */
    harpoon: 2,
    /** More jumps. */
    storm: 4,
    venom: 80,
    /** More cells of reach. */
    anthem: 1,
    mint: 100,
    joker: 80,
    solitude: 20,
    /** Stages sooner. */
    compost: 1,
  },
  mostInterest: 200,
  rushScore: 20,
  starStages: [10, 15, 20],
}
