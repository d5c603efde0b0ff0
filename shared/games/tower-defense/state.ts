import type { Random } from '../../random'
import type { Place } from './grid'
import type { Pool } from './pool'
import type { Difficulty, EnemyKind, Grade, MapId, TowerType, Tuning } from './tuning'

export const AIMS = ['first', 'last', 'strongest', 'nearest'] as const
export type Aim = (typeof AIMS)[number]

export type Upgrade = TowerType | 'luck'

export interface Tower extends Place {
  id: number
  cell: number
  type: TowerType
  grade: Grade
  aim: Aim
  /** The gold that went into it, and into the towers it was merged from. */
  invested: number
  damageDealt: number
  cooldownTicks: number
  /** Where it last fired. */
  facing: Place
}

export interface Enemy extends Place {
  id: number
  kind: EnemyKind
  health: number
  fullHealth: number
  /** Damage already on its way. Towers leave alone an enemy that it will kill. */
  incoming: number
  bounty: number
  route: readonly number[]
  /** Along its route. On the Loop it goes on growing, lap after lap. */
  travelled: number
  slowTicks: number
  slowPercent: number
}

/** It carries all it needs, and so lands the same if its tower has been sold or merged. */
export interface Shot extends Place {
  towerId: number
  type: TowerType
  grade: Grade
  damage: number
  targetId: number
  /** Where its target was last seen. */
  toX: number
  toY: number
}

export type Ending = 'retired' | 'overrun' | 'outOfLives' | 'bossLeaked' | 'bossSurvived'

export interface TowerDefenseState {
  tuning: Tuning
  map: MapId
  difficulty: Difficulty
  /** `opening` shows the maze being made. `cleared` waits for the player to go on or retire. */
  phase: 'opening' | 'playing' | 'cleared' | 'over'
  ending: Ending | null
  /** How the maze was carved and solved; empty on other maps. */
  carved: readonly number[]
  searched: readonly number[]
  /** The way a new enemy takes. */
  route: readonly number[]
  /** 0 is the time to prepare. */
  stage: number
  /** Of the stage, or of the opening. */
  ticksLeft: number
  spawned: number
  survived: number
  kills: number
  leaks: number
  gold: number
  levels: Record<Upgrade, number>
  /** Oldest first. */
  towers: Tower[]
  enemies: Pool<Enemy>
  shots: Pool<Shot>
  nextId: number
  /** A stream for each purpose, so that two players on one seed draw the same towers. */
  luck: { draws: Random; merges: Random }
}

export type TowerDefenseAction =
  | { type: 'draw' | 'sell'; cell: number }
  /** `with` is a twin that must be one of the three, as when it is dragged onto `cell`. */
  | { type: 'merge'; cell: number; with?: number | undefined }
  | { type: 'aim'; cell: number; aim: Aim }
  | { type: 'upgrade'; upgrade: Upgrade }
  /** `next` skips the opening, calls the next stage, or goes on after Clear. */
  | { type: 'next' | 'retire' }

export type TowerDefenseRefusal =
  | 'notYet'
  | 'onPath'
  | 'occupied'
  | 'enemyThere'
  | 'wouldSeal'
  | 'wouldTrap'
  | 'noGold'
  | 'noTower'
  | 'topGrade'
  | 'noTwins'
  | 'notTwin'
  | 'topLevel'
  | 'stillSpawning'
  | 'bossAlive'
  | 'notCleared'

export type TowerDefenseEvent =
  | { type: 'stage' | 'cleared' }
  | { type: 'upgraded'; upgrade: Upgrade }
  | { type: 'drawn'; tower: Tower }
  | { type: 'merged'; tower: Tower; from: number[] }
  | { type: 'sold'; tower: Tower; gold: number }
  | { type: 'fired'; tower: Tower }
  | { type: 'splashed' | 'leaked'; at: Place }
  | { type: 'killed'; at: Place; kind: EnemyKind; gold: number }

export type Announce = (event: TowerDefenseEvent) => void

export function towerAt(state: TowerDefenseState, cell: number): Tower | undefined {
  return state.towers.find((tower) => tower.cell === cell)
}

export function end(state: TowerDefenseState, ending: Ending): void {
  state.phase = 'over'
  state.ending ??= ending
}

export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100)
}
