import type { EnemyKind } from '../../../shared/games/tower-defense/tuning'
import { oval, type Part } from '../../stage/art'

/** From full health to nearly none. */
export const HEALTH_COLOURS = ['white', 'go', 'tangerine', 'alert'] as const

const SHEET = 'M18 90V46a32 34 0 0 1 64 0v44l-11-8l-10 10l-11-10l-11 10l-10-10z'
const eyes = (y: number): Part => ({ d: oval(38, y, 5.5) + oval(62, y, 5.5), fill: 'night', width: 0 })
const scowl = (y: number): Part => ({ d: `M28 ${y}l15 6M72 ${y}l-15 6`, width: 5 })

export const ENEMY_SCALES: Record<EnemyKind, number> = {
  plain: 0.78,
  fast: 0.74,
  heavy: 0.95,
  flying: 0.85,
  splitter: 0.92,
  splinter: 0.52,
  healer: 0.88,
  shielded: 0.82,
  boss: 1.6,
}

export function enemyArt(kind: EnemyKind, fill: string): Part[] {
  const arts: Record<EnemyKind, Part[]> = {
    plain: [{ d: SHEET, fill, width: 6 }, eyes(46), { d: oval(50, 61, 4, 5.5), fill: 'night', width: 0 }],
    fast: [
      { d: 'M30 42L-4 24l6 40l10-8l8 12l12-6zM70 42l34-18l-6 40l-10-8l-8 12l-12-6z', fill: 'lilac', width: 6 },
      { d: 'M50 96C36 78 22 66 22 46a28 28 0 0 1 56 0c0 20-14 32-28 50z', fill, width: 6 },
      eyes(46),
      { d: 'M43 59q7 6 14 0' },
    ],
    heavy: [
      { d: 'M10 90V52a40 36 0 0 1 80 0v38l-13-7l-14 9l-13-9l-13 9l-14-9z', fill, width: 6 },
      { d: 'M7 44a43 38 0 0 1 86 0z', fill: 'ink-grey', width: 6 },
      { d: 'M28 30q4-10 14-13', stroke: 'white' },
      eyes(57),
      { d: 'M42 71h16' },
    ],
    flying: [
      { d: oval(50, 104, 24, 7), fill: 'night', width: 0, opacity: 0.3 },
      { d: 'M50 12v14', width: 6 },
      { d: oval(27, 8, 23, 7) + oval(73, 8, 23, 7), fill: 'sky', width: 5 },
      { d: 'M20 82V54a30 30 0 0 1 60 0v28l-15-7l-15 9l-15-9z', fill, width: 6 },
      { d: oval(37, 53, 11) + oval(63, 53, 11), fill: 'sky', width: 5 },
      eyes(53),
    ],
    splitter: [
      { d: 'M6 88V46a22 24 0 0 1 44 0a22 24 0 0 1 44 0v42l-15-8l-14 9l-15-9l-15 9l-14-9z', fill, width: 6 },
      { d: 'M50 46l-5 10l10 10l-5 14', width: 4 },
      { d: [21, 35, 65, 79].map((x) => oval(x, 50, 4.5)).join(''), fill: 'night', width: 0 },
    ],
    splinter: [
      { d: 'M16 88V52a34 36 0 0 1 68 0v36l-17-9l-17 11l-17-11z', fill, width: 9 },
      { d: oval(37, 52, 7.5) + oval(63, 52, 7.5), fill: 'night', width: 0 },
    ],
    healer: [
      { d: SHEET, fill, width: 6 },
      { d: 'M40-6h20v14h14v20H60v12H40V28H26V8h14z', fill: 'ink-green', width: 5 },
      { d: 'M31 58q7-8 14 0M55 58q7-8 14 0', width: 5 },
    ],
    shielded: [
      { d: SHEET, fill, width: 6 },
      eyes(38),
      { d: 'M50 50l26 7c0 22-10 35-26 42c-16-7-26-20-26-42z', fill: 'ink-blue', width: 5 },
    ],
    boss: [
      { d: SHEET, fill },
      { d: 'M29 22L24-2l15 11l11-14l11 14l15-11l-5 24z', fill: 'go' },
      eyes(48),
      scowl(34),
      { d: 'M35 61h30l-5 11l-5-6l-5 7l-5-7l-5 6z', fill: 'night', width: 2 },
    ],
  }
  return arts[kind]
}

export const FROST: Part[] = [{ d: oval(50, 80, 48, 18), fill: 'sky', stroke: 'white' }]

export const BUBBLE: Part[] = [
  { d: oval(50, 52, 54), fill: 'sky', opacity: 0.35, width: 0 },
  { d: oval(50, 52, 54), stroke: 'ink-navy', width: 5 },
]

export const FUMES: Part[] = [{ d: oval(14, 34, 12) + oval(88, 46, 10) + oval(78, 20, 7), fill: 'paint-lime' }]
