import type { Random } from '../../random'
import type { Trick } from './expedition-tuning'
import type { Place } from './grid'
import type { Perk } from './perks'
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
  frozenTicks: number
  /** What its neighbours, or the lack of them, add to its damage. */
  bonusPercent: number
  /** The stage in which it was built. */
  since: number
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
  dashTicks: number
  /** The hits that it can still take unhurt. */
  shield: number
  /** Damage still to be dealt, and the tower that last added to it. */
  poison: number
  poisonerId: number
}

export interface Wave {
  kind: EnemyKind
  count: number
  health: number
  bounty: number
  /** An Expedition's boss has one. */
  trick?: Trick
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
  /** `opening` shows the maze being made. `packing` waits for a deck, `choosing` for a perk, `cleared` for going on or not. */
  phase: 'opening' | 'packing' | 'playing' | 'choosing' | 'cleared' | 'over'
  ending: Ending | null
  /** How the maze was carved and solved; empty on other maps. */
  carved: readonly number[]
  searched: readonly number[]
  /** The way a new enemy takes. */
  route: readonly number[]
  /** The way a flier takes. */
  flight: readonly number[]
  /** An Expedition's stages. Null in the classic game. */
  plan: readonly Wave[] | null
  /** The types that are drawn from. */
  deck: readonly TowerType[]
  /** Each perk's number once it is taken, and 0 before. */
  perks: Record<Perk, number>
  offer: readonly Perk[]
  /** 0 is the time to prepare. */
  stage: number
  /** Of the stage, or of the opening. */
  ticksLeft: number
  spawned: number
  survived: number
  kills: number
  leaks: number
  /** The leaks, or on the Loop the enemies alive, that lose the game. */
  limit: number
  /** The seconds that an Expedition's stages were called early by. */
  rushed: number
  /** By every tower there has been. */
  dealt: Record<TowerType, number>
  gold: number
  levels: Record<Upgrade, number>
  /** Oldest first. */
  towers: Tower[]
  enemies: Pool<Enemy>
  shots: Pool<Shot>
  nextId: number
  /** A stream for each purpose, so that two players on one seed draw the same towers. */
  luck: { draws: Random; merges: Random; perks: Random }
}

export type TowerDefenseAction =
  | { type: 'draw' | 'sell'; cell: number }
  /** `with` is a twin that must be one of the three, as when it is dragged onto `cell`. */
  | { type: 'merge'; cell: number; with?: number | undefined }
  | { type: 'aim'; cell: number; aim: Aim }
  | { type: 'upgrade'; upgrade: Upgrade }
  /** Any names are read, so that one which does not exist is refused as such. */
  | { type: 'deck'; towers: string[] }
  | { type: 'perk'; perk: string }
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
  | 'chooseFirst'
  | 'nothingToChoose'
  | 'unknownTower'
  | 'notFive'
  | 'notInDeck'
  | 'unknownPerk'
  | 'notOffered'

export type TowerDefenseEvent =
  | { type: 'stage' | 'cleared' | 'offered' | 'chose' }
  | { type: 'upgraded'; upgrade: Upgrade }
  | { type: 'drawn' | 'grew'; tower: Tower }
  | { type: 'merged'; tower: Tower; from: number[] }
  | { type: 'sold' | 'paid'; tower: Tower; gold: number }
  | { type: 'fired'; tower: Tower }
  | { type: 'splashed' | 'leaked' | 'healed'; at: Place }
  | { type: 'chained'; through: Place[] }
  | { type: 'warned' | 'tricked'; trick: Trick; at: Place }
  | { type: 'killed'; at: Place; kind: EnemyKind; gold: number }

export type Announce = (event: TowerDefenseEvent) => void

export function towerAt(state: TowerDefenseState, cell: number): Tower | undefined {
  return state.towers.find((tower) => tower.cell === cell)
}

/** What counts against `limit`. */
export const strainOf = ({ map, enemies, leaks }: TowerDefenseState): number =>
  map === 'loop' ? enemies.live.length : leaks

export function end(state: TowerDefenseState, ending: Ending): void {
  state.phase = 'over'
  state.ending ??= ending
}

export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100)
}
