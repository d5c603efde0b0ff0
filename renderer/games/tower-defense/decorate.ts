import { centreOf, type Place } from '../../../shared/games/tower-defense/grid'
import type { TowerDefenseEvent, TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { CELL } from '../../stage/art'
import { floatingText, shockwave, sparks, strokeWith, type Effect, type Effects } from '../../stage/effects'
import { GRADE_COLOURS, TYPE_COLOURS } from './art'
import { onCanvas, TO_CANVAS } from './input'

/** In a crowded fight, more rings would only hide the enemies. */
const BUSY_EFFECTS = 14

function lightning(through: readonly Place[]): Effect {
  const points = through.map(onCanvas).flatMap((to, index, all) => {
    const from = all[index - 1]
    const kink = index % 2 === 0 ? 22 : -22
    return from ? [{ x: (from.x + to.x) / 2 + kink, y: (from.y + to.y) / 2 + kink }, to] : [to]
  })
  return (context, progress) => {
    context.beginPath()
    for (const { x, y } of points) context.lineTo(x, y)
    strokeWith(context, 'ink-blue', 12 * (1 - progress) + 2)
  }
}

/** Adds what an event leaves in the air. None of it is needed for a right picture. */
export function decorate(effects: Effects, event: TowerDefenseEvent, state: TowerDefenseState): void {
  switch (event.type) {
    case 'drawn':
    case 'grew':
    case 'merged': {
      const { type, grade } = event.tower
      const at = onCanvas(event.tower)
      effects.add(450, sparks(at, TYPE_COLOURS[type], 8, CELL))
      if (grade !== 'C') {
        const above = { x: at.x, y: Math.max(1.3 * CELL, at.y - CELL / 2) }
        effects.add(600, shockwave(at, GRADE_COLOURS[grade], 2 * CELL))
        effects.add(1000, floatingText(above, `${grade}!`, GRADE_COLOURS[grade], 90))
      }
      if (event.type === 'merged')
        for (const cell of event.from) effects.add(450, sparks(onCanvas(centreOf(cell)), 'white', 8, CELL))
      return
    }
    case 'sold':
    case 'paid':
      return effects.add(900, floatingText(onCanvas(event.tower), `+${event.gold}`, 'go', 60))
    case 'upgraded':
      for (const tower of state.towers)
        if (tower.type === event.upgrade) effects.add(400, shockwave(onCanvas(tower), 'white', CELL))
      return
    case 'splashed':
      if (effects.count < BUSY_EFFECTS)
        effects.add(240, shockwave(onCanvas(event.at), 'tangerine', state.tuning.splash.radius * TO_CANVAS))
      return
    case 'killed': {
      const isBoss = event.kind === 'boss'
      if (isBoss) effects.add(1100, sparks(onCanvas(event.at), 'go', 30, 4 * CELL))
      else effects.add(400, sparks(onCanvas(event.at), 'white', 6, 0.7 * CELL))
      if (event.gold === 0) return
      return effects.add(750, floatingText(onCanvas(event.at), `+${event.gold}`, 'go', isBoss ? 110 : 46))
    }
    case 'chained':
      if (effects.count < 2 * BUSY_EFFECTS) effects.add(180, lightning(event.through))
      return
    case 'healed':
      return effects.add(600, floatingText(onCanvas(event.at), '+', 'mint', 110))
    case 'tricked':
      return effects.add(500, shockwave(onCanvas(event.at), event.trick === 'freeze' ? 'sky' : 'alert', 2.2 * CELL))
    case 'leaked':
      return effects.add(500, shockwave(onCanvas(event.at), 'alert', 2 * CELL))
    default:
  }
}
