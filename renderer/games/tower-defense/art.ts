import type { EnemyKind, Grade, TowerType } from '../../../shared/games/tower-defense/tuning'
import { oval, star, type Part } from '../../stage/art'

export const TYPE_COLOURS: Record<TowerType, string> = { power: 'tangerine', speed: 'sky', range: 'grape' }

/** A square, a circle and a diamond, so that types differ without colour. */
const BASES: Record<TowerType, string> = {
  power: 'M24 11h52a13 13 0 0 1 13 13v52a13 13 0 0 1-13 13H24a13 13 0 0 1-13-13V24a13 13 0 0 1 13-13z',
  speed: oval(50, 50, 42),
  range: 'M43 4q7-6 14 0l39 39q6 7 0 14L57 96q-7 6-14 0L4 57q-6-7 0-14z',
}

/** `grey` is how far it has to cool down, from 0 to 1. */
export function baseArt(type: TowerType, grade: Grade, grey = 0): Part[] {
  const glory: Part[] = grade === 'S' ? [{ d: star(8, 58, 42), fill: 'go' }] : []
  return [
    ...glory,
    { d: BASES[type], fill: TYPE_COLOURS[type] },
    { d: BASES[type], fill: 'ink-grey', opacity: 0.85 * grey, width: 0 },
    { d: BASES[type], width: 6 },
  ]
}

/** Pointing up. */
const BARRELS: Record<TowerType, Part[]> = {
  power: [
    { d: 'M37 50V10h26v40z', fill: 'white', width: 5 },
    { d: 'M33 2h34v12H33z', fill: 'cream', width: 5 },
  ],
  speed: [{ d: 'M34 50V4h13v46zM53 50V4h13v46z', fill: 'white', width: 5 }],
  range: [{ d: 'M44 50V-6h12v56z', fill: 'white', width: 5 }],
}

const LETTERS: Record<Grade, string> = {
  C: 'M59 42a12 13 0 1 0 0 16',
  B: 'M42 37v26h9a7 7 0 0 0 0-14h-9h8a6 6 0 0 0 0-12z',
  A: 'M39 63l11-27l11 27M43 55h14',
  S: 'M59 40c-6-6-18-3-17 4c2 7 17 4 17 12c0 8-13 10-19 3',
}

export const GRADE_COLOURS: Record<Grade, string> = { C: 'white', B: 'mint', A: 'rose', S: 'go' }
export const GRADE_SCALES: Record<Grade, number> = { C: 0.88, B: 0.97, A: 1.05, S: 1.1 }

/** Without a grade it stands for its whole type. */
export function turretArt(type: TowerType, grade: Grade | undefined, degrees: number): Part[] {
  return [
    ...BARRELS[type].map((part) => ({ ...part, degrees })),
    { d: oval(50, 50, 26), fill: GRADE_COLOURS[grade ?? 'C'], width: 5 },
    ...(grade ? [{ d: LETTERS[grade], width: 6.5 }] : []),
  ]
}

/** From full health to nearly none. */
export const HEALTH_COLOURS = ['white', 'go', 'tangerine', 'alert'] as const

const SHEET = 'M18 90V46a32 34 0 0 1 64 0v44l-11-8l-10 10l-11-10l-11 10l-10-10z'
const eyes = (y: number): Part => ({ d: oval(38, y, 5.5) + oval(62, y, 5.5), fill: 'night', width: 0 })
const scowl = (y: number): Part => ({ d: `M28 ${y}l15 6M72 ${y}l-15 6`, width: 5 })

export const ENEMY_SCALES: Record<EnemyKind, number> = { plain: 0.78, fast: 0.74, heavy: 0.95, boss: 1.6 }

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

export const PORTAL: Part[] = [
  { d: oval(50, 50, 44), fill: 'night-glow', width: 6 },
  { d: 'M50 50a6 6 0 0 1 12 0a14 14 0 0 1-28 0a21 21 0 0 1 42 0a27 27 0 0 1-27 27', stroke: 'lilac', width: 6 },
]

export const HEART: Part[] = [
  { d: 'M50 90C20 68 6 52 6 35a22 22 0 0 1 44-6a22 22 0 0 1 44 6c0 17-14 33-44 55z', fill: 'alert', width: 6 },
]

export const COIN: Part[] = [
  { d: oval(50, 50, 42), fill: 'go', width: 9 },
  { d: 'M50 34v32', width: 11 },
]

/** On a tower that has two twins. */
export const MERGE_BADGE: Part[] = [
  { d: oval(16, 16, 19), fill: 'night', stroke: 'white', width: 4 },
  { d: 'M8 17l8-8l8 8M16 10v15', stroke: 'go', width: 5.5 },
]
