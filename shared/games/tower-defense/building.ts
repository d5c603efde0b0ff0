import { below, pick } from '../../random'
import { CELL_WIDTH, centreOf } from './grid'
import { planAround, replan, walkersOf, wayAhead } from './routes'
import {
  towerAt,
  type Announce,
  type Tower,
  type TowerDefenseRefusal,
  type TowerDefenseState,
  type Upgrade,
} from './state'
import {
  costOf,
  countBonuses,
  drawCostOf,
  gradeAbove,
  incomeOf,
  oddsOf,
  refundOf,
  stagesToGrow,
  twinsOf,
} from './towers'
import { GRADES, type Grade } from './tuning'

type Refusal = TowerDefenseRefusal

/** The route there would be with a tower on this cell, or why none can stand there. Gold aside. */
export function routeWithTower(state: TowerDefenseState, cell: number): readonly number[] | Refusal {
  const { route } = state
  if (towerAt(state, cell)) return 'occupied'
  if (state.map !== 'field') return route.includes(cell) ? 'onPath' : route
  if (cell === route[0] || cell === route.at(-1)) return 'onPath'
  if (walkersOf(state).some((enemy) => wayAhead(enemy).slice(0, 2).includes(cell))) return 'enemyThere'
  const plan = planAround(state, [cell, ...state.towers.map((tower) => tower.cell)])
  return typeof plan === 'string' ? plan : plan.route
}

function build(
  state: TowerDefenseState,
  fields: Pick<Tower, 'cell' | 'type' | 'grade' | 'aim' | 'invested' | 'damageDealt'>,
): Tower {
  const { x, y } = centreOf(fields.cell)
  const fresh = { cooldownTicks: 0, frozenTicks: 0, bonusPercent: 0, since: state.stage }
  const tower = { id: state.nextId++, x, y, ...fields, ...fresh, facing: { x, y: y - CELL_WIDTH } }
  state.towers.push(tower)
  replan(state)
  countBonuses(state)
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
  const drawCost = drawCostOf(state)
  if (state.gold < drawCost) return 'noGold'
  state.gold -= drawCost
  const [grade, type] = [drawGrade(state), pick(state.luck.draws, state.deck)]
  emit({ type: 'drawn', tower: build(state, { cell, type, grade, aim: 'first', invested: drawCost, damageDealt: 0 }) })
  return null
}

/** The two twins that a merge would take: `withCell`'s if it is given, and otherwise the nearest. */
export function partnersOf(state: TowerDefenseState, tower: Tower, withCell?: number): Tower[] | Refusal {
  if (!gradeAbove(tower.grade)) return 'topGrade'
  const twins = twinsOf(state, tower, withCell)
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
  const { heirloom, leap } = state.perks
  const next = gradeAbove(tower.grade) ?? tower.grade
  const leaps = leap > 0 && below(state.luck.merges, 100) < leap
  const merged = build(state, {
    cell: tower.cell,
    type: heirloom ? tower.type : pick(state.luck.merges, state.deck),
    grade: leaps ? (gradeAbove(next) ?? next) : next,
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
  countBonuses(state)
  emit({ type: 'sold', tower, gold })
  return null
}

export function buyUpgrade(state: TowerDefenseState, upgrade: Upgrade, emit: Announce): Refusal | null {
  if (upgrade !== 'luck' && !state.deck.includes(upgrade)) return 'notInDeck'
  const cost = costOf(state, upgrade)
  if (cost === null) return 'topLevel'
  if (state.gold < cost) return 'noGold'
  state.gold -= cost
  state.levels[upgrade]++
  emit({ type: 'upgraded', upgrade })
  return null
}

/** As a stage starts, Gold pays and a ripe Sprout grows. */
export function harvest(state: TowerDefenseState, emit: Announce): void {
  for (const tower of state.towers) {
    if (tower.type === 'gold') {
      const gold = incomeOf(state, tower)
      state.gold += gold
      emit({ type: 'paid', tower, gold })
    }
    if ((stagesToGrow(state, tower) ?? Infinity) > 0) continue
    tower.type = pick(state.luck.merges, state.deck)
    tower.grade = gradeAbove(tower.grade) ?? tower.grade
    tower.since = state.stage
    countBonuses(state)
    emit({ type: 'grew', tower })
  }
}
