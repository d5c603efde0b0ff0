import * as z from 'zod'
import { TICKS_PER_SECOND } from '../../formats/run'
import { seededRandom } from '../../random'
import type { SoloRules, Summary } from '../../solo/rules'
import { buyUpgrade, draw, merge, sell } from './building'
import { DECK_SIZE, packDeck, takePerk } from './choices'
import { fireTowers, flyShots } from './combat'
import { buryEnemies, moveEnemies, runHealers } from './enemies'
import { CELLS } from './grid'
import { drainPoison } from './hits'
import { flightOver, layOut } from './maps'
import { PERKS } from './perks'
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
import { runTrick } from './tricks'
import { CLASSIC_DECK, EXPEDITIONS, limitOf, MODES, TOWER_TYPES, TUNINGS, type Mode } from './tuning'
import { planExpedition } from './waves'

const cell = z.int().min(0).lt(CELLS.length)
const name = z.string().max(64)

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['draw', 'sell']), cell }),
  z.strictObject({ type: z.literal('merge'), cell, with: cell.optional() }),
  z.strictObject({ type: z.literal('aim'), cell, aim: z.enum(AIMS) }),
  z.strictObject({ type: z.literal('upgrade'), upgrade: z.enum([...TOWER_TYPES, 'luck']) }),
  z.strictObject({ type: z.literal('deck'), towers: z.array(name).max(TOWER_TYPES.length) }),
  z.strictObject({ type: z.literal('perk'), perk: name }),
  z.strictObject({ type: z.enum(['next', 'retire']) }),
])

const zeroFor = <Key extends string>(keys: readonly Key[]): Record<Key, number> =>
  Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>

function start(mode: Mode, seed: string, rulesVersion: number): TowerDefenseState {
  const { map, difficulty, isExpedition } = mode
  const classic = TUNINGS[rulesVersion - 1]
  if (!classic) throw new RangeError(`No rules version ${rulesVersion}`)
  const { maps, spawnTicks } = isExpedition ? classic.expedition : classic
  const tuning = { ...classic, maps, spawnTicks }
  const layout = layOut(map, seededRandom(`${seed}/map`))
  const phase = isExpedition ? 'packing' : map === 'maze' ? 'opening' : 'playing'
  return {
    tuning,
    map,
    difficulty,
    ...layout,
    flight: flightOver(map, layout.route),
    plan: isExpedition ? planExpedition(tuning, mode, seededRandom(`${seed}/plan`)) : null,
    deck: isExpedition ? TOWER_TYPES.slice(0, DECK_SIZE) : CLASSIC_DECK,
    perks: zeroFor(PERKS),
    offer: [],
    phase,
    ending: null,
    stage: 0,
    ticksLeft: phase === 'opening' ? tuning.openingTicks : tuning.preparingTicks,
    spawned: 0,
    survived: 0,
    kills: 0,
    leaks: 0,
    limit: limitOf(classic, mode),
    rushed: 0,
    dealt: zeroFor(TOWER_TYPES),
    gold: maps[map].gold,
    levels: zeroFor([...TOWER_TYPES, 'luck']),
    towers: [],
    enemies: { live: [], spare: [] },
    shots: { live: [], spare: [] },
    nextId: 0,
    luck: {
      draws: seededRandom(`${seed}/draws`),
      merges: seededRandom(`${seed}/merges`),
      perks: seededRandom(`${seed}/perks`),
    },
  }
}

function act(state: TowerDefenseState, action: TowerDefenseAction, emit: Announce): TowerDefenseRefusal | null {
  if (state.phase === 'opening' && action.type !== 'next') return 'notYet'
  const awaited = state.phase === 'packing' ? 'deck' : state.phase === 'choosing' && 'perk'
  if (awaited && action.type !== awaited) return 'chooseFirst'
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
    case 'deck':
      return awaited ? packDeck(state, action.towers) : 'nothingToChoose'
    case 'perk': {
      const refusal = awaited ? takePerk(state, action.perk) : 'nothingToChoose'
      if (refusal) return refusal
      emit({ type: 'chose' })
      goToNext(state, emit)
      return null
    }
    case 'next': {
      const refusal = whyNotNext(state)
      if (refusal) return refusal
      if (state.plan) state.rushed += Math.floor(state.ticksLeft / TICKS_PER_SECOND)
      goToNext(state, emit)
      return null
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
  if (state.plan) {
    runTrick(state, emit)
    runHealers(state, emit)
    drainPoison(state)
  }
  fireTowers(state, emit)
  flyShots(state, emit)
  buryEnemies(state, emit)
  runClock(state, emit)
}

export function scoreOf({ tuning: { scores, expedition }, survived, kills, rushed }: TowerDefenseState): number {
  return survived * scores.stage + kills * scores.kill + rushed * expedition.rushScore
}

function summary(state: TowerDefenseState): Summary {
  const { phase, plan, tuning, survived } = state
  const outcome = { over: phase === 'over', won: hasWon(state), assisted: false, score: scoreOf(state) }
  return plan
    ? { ...outcome, stars: tuning.expedition.starStages.filter((stage) => survived >= stage).length }
    : outcome
}

export const towerDefense: SoloRules<Mode, TowerDefenseState, TowerDefenseAction, TowerDefenseEvent> = {
  id: 'tower-defense',
  version: TUNINGS.length,
  modes: MODES,
  unraced: Object.keys(EXPEDITIONS),
  actionSchema,
  retire: { type: 'retire' },
  start,
  act,
  tick,
  summary,
}
