import * as z from 'zod'
import { seededRandom } from '../../random'
import type { SoloRules } from '../../solo/rules'
import { buyUpgrade, draw, merge, sell } from './building'
import { fireTowers, flyShots } from './combat'
import { buryEnemies, moveEnemies } from './enemies'
import { CELLS } from './grid'
import { layOut } from './maps'
import { goToNext, hasWon, runClock, spawnOnTime, whyNotNext } from './stages'
import {
  AIMS,
  end,
  towerAt,
  type Announce,
  type TowerDefenseAction,
  type TowerDefenseEvent,
  type TowerDefenseRefusal,
  type TowerDefenseState,
} from './state'
import { MODES, TOWER_TYPES, TUNINGS, type Mode } from './tuning'

const cell = z.int().min(0).lt(CELLS.length)

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['draw', 'sell']), cell }),
  z.strictObject({ type: z.literal('merge'), cell, with: cell.optional() }),
  z.strictObject({ type: z.literal('aim'), cell, aim: z.enum(AIMS) }),
  z.strictObject({ type: z.literal('upgrade'), upgrade: z.enum([...TOWER_TYPES, 'luck']) }),
  z.strictObject({ type: z.enum(['next', 'retire']) }),
])

function start({ map, difficulty }: Mode, seed: string, rulesVersion: number): TowerDefenseState {
  const tuning = TUNINGS[rulesVersion - 1]
  if (!tuning) throw new RangeError(`No rules version ${rulesVersion}`)
  return {
    tuning,
    map,
    difficulty,
    ...layOut(map, seededRandom(`${seed}/map`)),
    phase: map === 'maze' ? 'opening' : 'playing',
    ending: null,
    stage: 0,
    ticksLeft: map === 'maze' ? tuning.openingTicks : tuning.preparingTicks,
    spawned: 0,
    survived: 0,
    kills: 0,
    leaks: 0,
    gold: tuning.maps[map].gold,
    levels: { power: 0, speed: 0, range: 0, luck: 0 },
    towers: [],
    enemies: { live: [], spare: [] },
    shots: { live: [], spare: [] },
    nextId: 0,
    luck: { draws: seededRandom(`${seed}/draws`), merges: seededRandom(`${seed}/merges`) },
  }
}

function act(state: TowerDefenseState, action: TowerDefenseAction, emit: Announce): TowerDefenseRefusal | null {
  if (state.phase === 'opening' && action.type !== 'next') return 'notYet'
  const tower = 'cell' in action ? towerAt(state, action.cell) : undefined
  switch (action.type) {
    case 'draw':
      return draw(state, action.cell, emit)
    case 'merge':
      return tower ? merge(state, tower, action.with, emit) : 'noTower'
    case 'sell':
      return tower ? sell(state, tower, emit) : 'noTower'
    case 'aim':
      if (!tower) return 'noTower'
      tower.aim = action.aim
      return null
    case 'upgrade':
      return buyUpgrade(state, action.upgrade, emit)
    case 'next': {
      const refusal = whyNotNext(state)
      if (!refusal) goToNext(state, emit)
      return refusal
    }
    case 'retire':
      if (!hasWon(state)) return 'notCleared'
      end(state, 'retired')
      return null
  }
}

function tick(state: TowerDefenseState, emit: Announce): void {
  if (state.phase === 'opening' && --state.ticksLeft === 0) return goToNext(state, emit)
  if (state.phase !== 'playing') return
  spawnOnTime(state)
  moveEnemies(state, emit)
  if (state.ending) return
  fireTowers(state, emit)
  flyShots(state, emit)
  buryEnemies(state, emit)
  runClock(state, emit)
}

export function scoreOf({ tuning: { scores }, survived, kills }: TowerDefenseState): number {
  return survived * scores.stage + kills * scores.kill
}

export const towerDefense: SoloRules<Mode, TowerDefenseState, TowerDefenseAction, TowerDefenseEvent> = {
  id: 'tower-defense',
  version: TUNINGS.length,
  modes: MODES,
  actionSchema,
  retire: { type: 'retire' },
  start,
  act,
  tick,
  summary: (state) => ({ over: state.phase === 'over', won: hasWon(state), assisted: false, score: scoreOf(state) }),
}
