import { below, pick } from '../../random'
import { CELL_WIDTH, centreOf } from './grid'
import { planAround, replan, wayAhead } from './routes'
import {
  towerAt,
  type Announce,
  type Tower,
  type TowerDefenseRefusal,
  type TowerDefenseState,
  type Upgrade,
} from './state'
import { costOf, gradeAbove, oddsOf, refundOf, twinsOf } from './towers'
import { GRADES, TOWER_TYPES, type Grade } from './tuning'

type Refusal = TowerDefenseRefusal

/** The route there would be with a tower on this cell, or why none can stand there. Gold aside. */
export function routeWithTower(state: TowerDefenseState, cell: number): readonly number[] | Refusal {
  const { route } = state
  if (towerAt(state, cell)) return 'occupied'
  if (state.map !== 'field') return route.includes(cell) ? 'onPath' : route
  if (cell === route[0] || cell === route.at(-1)) return 'onPath'
  if (state.enemies.live.some((enemy) => wayAhead(enemy).slice(0, 2).includes(cell))) return 'enemyThere'
  const plan = planAround(state, [cell, ...state.towers.map((tower) => tower.cell)])
  return typeof plan === 'string' ? plan : plan.route
}

function build(
  state: TowerDefenseState,
  fields: Pick<Tower, 'cell' | 'type' | 'grade' | 'aim' | 'invested' | 'damageDealt'>,
): Tower {
  const { x, y } = centreOf(fields.cell)
  const tower = { id: state.nextId++, x, y, ...fields, cooldownTicks: 0, facing: { x, y: y - CELL_WIDTH } }
  state.towers.push(tower)
  replan(state)
  return tower
}

function drawGrade(state: TowerDefenseState): Grade {
  const odds = oddsOf(state)
  let roll = below(state.luck.draws, 100)
  return GRADES.find((grade) => (roll -= odds[grade]) < 0) ?? 'C'
}

export function draw(state: TowerDefenseState, cell: number, emit: Announce): Refusal | null {
  const route = routeWithTower(state, cell)
  if (typeof route === 'string') return route
  const { drawCost } = state.tuning
  if (state.gold < drawCost) return 'noGold'
  state.gold -= drawCost
  const [grade, type] = [drawGrade(state), pick(state.luck.draws, TOWER_TYPES)]
  emit({ type: 'drawn', tower: build(state, { cell, type, grade, aim: 'first', invested: drawCost, damageDealt: 0 }) })
  return null
}

/** The two twins that a merge would take: `withCell`'s if it is given, and otherwise the nearest. */
export function partnersOf(state: TowerDefenseState, tower: Tower, withCell?: number): Tower[] | Refusal {
  if (!gradeAbove(tower.grade)) return 'topGrade'
  const twins = twinsOf(state, tower)
  const given = twins.filter((twin) => twin.cell === withCell)
  if (withCell !== undefined && given.length === 0) return 'notTwin'
  return twins.length < 2 ? 'noTwins' : [...new Set([...given, ...twins])].slice(0, 2)
}

export function merge(
  state: TowerDefenseState,
  tower: Tower,
  withCell: number | undefined,
  emit: Announce,
): Refusal | null {
  const partners = partnersOf(state, tower, withCell)
  if (typeof partners === 'string') return partners
  const three = [tower, ...partners]
  const total = (field: 'invested' | 'damageDealt'): number => three.reduce((sum, each) => sum + each[field], 0)
  state.towers = state.towers.filter((each) => !three.includes(each))
  const merged = build(state, {
    cell: tower.cell,
    type: pick(state.luck.merges, TOWER_TYPES),
    grade: gradeAbove(tower.grade) ?? tower.grade,
    aim: tower.aim,
    invested: total('invested'),
    damageDealt: total('damageDealt'),
  })
  emit({ type: 'merged', tower: merged, from: partners.map(({ cell }) => cell) })
  return null
}

export function sell(state: TowerDefenseState, tower: Tower, emit: Announce): null {
  const gold = refundOf(state, tower)
  state.gold += gold
  state.towers = state.towers.filter((each) => each !== tower)
  replan(state)
  emit({ type: 'sold', tower, gold })
  return null
}

export function buyUpgrade(state: TowerDefenseState, upgrade: Upgrade, emit: Announce): Refusal | null {
  const cost = costOf(state, upgrade)
  if (cost === null) return 'topLevel'
  if (state.gold < cost) return 'noGold'
  state.gold -= cost
  state.levels[upgrade]++
  emit({ type: 'upgraded', upgrade })
  return null
}
