import type { Grade, TowerType } from '../../../shared/games/tower-defense/tuning'
import { oval, star, type Part } from '../../stage/art'

export const TYPE_COLOURS: Record<TowerType, string> = {
  power: 'tangerine',
  speed: 'sky',
  range: 'grape',
  chain: 'ink-blue',
  poison: 'paint-lime',
  wild: 'ink-pink',
  banner: 'ink-red',
  gold: 'ink-gold',
  hermit: 'paint-tan',
  sprout: 'ink-teal',
}

/** A shape for each, so that types differ without colour. */
const BASES: Record<TowerType, string> = {
  power: 'M24 11h52a13 13 0 0 1 13 13v52a13 13 0 0 1-13 13H24a13 13 0 0 1-13-13V24a13 13 0 0 1 13-13z',
  speed: oval(50, 50, 42),
  range: 'M43 4q7-6 14 0l39 39q6 7 0 14L57 96q-7 6-14 0L4 57q-6-7 0-14z',
  chain: 'M27 9h46l24 41l-24 41H27L3 50z',
  poison: 'M50-2C66 18 90 34 90 58a40 38 0 0 1-80 0C10 34 34 18 50-2z',
  wild: star(5, 56, 34),
  banner: 'M12 8h76v86L50 80L12 94z',
  gold: 'M28 6h44L64 20c22 12 30 34 30 50c0 16-10 24-24 24H30C16 94 6 86 6 70c0-16 8-38 30-50z',
  hermit: 'M44 0q6-8 12 0l44 80q4 9-6 9H6q-10 0-6-9z',
  sprout: 'M28 28a22 22 0 0 1 44 0a22 22 0 0 1 0 44a22 22 0 0 1-44 0a22 22 0 0 1 0-44z',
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
  chain: [{ d: 'M44 32l-8-16h11L44-6l21 26H53l5 12z', fill: 'go', width: 4.5 }],
  poison: [{ d: 'M43 50V14l-7-10h28l-7 10v36z', fill: 'grape', width: 5 }],
  wild: [{ d: 'M40 30L50 6l10 24z' + oval(50, 4, 7), fill: 'white', width: 4.5 }],
  banner: [{ d: 'M50 30V-4l26 10l-26 10', fill: 'go', width: 5 }],
  gold: [{ d: oval(50, 14, 13), fill: 'go', width: 5 }],
  hermit: [
    { d: 'M50 30V6a8 8 0 0 1 16 0', width: 12 },
    { d: 'M50 30V6a8 8 0 0 1 16 0', stroke: 'cream', width: 4 },
  ],
  sprout: [
    { d: 'M50 26C34 24 28 14 28 2c14 0 22 8 22 24c0-16 8-24 22-24c0 12-6 22-22 24z', fill: 'paint-lime', width: 4.5 },
  ],
}

const BALL = oval(50, 50, 40)
const SHOTS: Record<TowerType, [outline: string, size: number]> = {
  power: [BALL, 0.375],
  speed: [BALL, 0.225],
  range: [BALL, 0.275],
  chain: ['M62 0L14 58h30l-8 42l50-60H54z', 0.42],
  poison: [BASES.poison, 0.32],
  wild: [star(5, 54, 26), 0.38],
  banner: ['M10 10l84 40l-84 40l18-40z', 0.34],
  gold: [oval(50, 50, 28, 42), 0.34],
  hermit: [BASES.hermit, 0.36],
  sprout: ['M8 92C4 36 36 4 92 8c4 56-28 88-84 84z', 0.32],
}

export const shotSize = (type: TowerType): number => SHOTS[type][1]
export const shotArt = (type: TowerType): Part[] => [{ d: SHOTS[type][0], fill: TYPE_COLOURS[type], width: 14 }]

export const ICE: Part[] = [
  { d: 'M6 6h88v88H6z', fill: 'paint-sky', stroke: 'white', opacity: 0.8 },
  { d: 'M50 24v52M27 37l46 26M73 37L27 63', stroke: 'white', width: 7 },
]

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
