import type { Power } from '../../../shared/games/friendspang/state'
import { oval, star, type Part } from '../../stage/art'
import { face, type Mood } from './faces'

/** By kind. Each has an outline of its own, so colour is never the only difference. */
export const FRIENDS = [
  {
    name: 'gyul',
    colour: 'tangerine',
    faceY: 57,
    body: oval(50, 55, 38),
    extras: [{ d: 'M50 18q6-15 22-11q-3 15-22 11', fill: 'leaf' }],
  },
  {
    name: 'bap',
    colour: 'white',
    faceY: 54,
    body: 'M41 14q9-12 18 0l33 58q6 18-13 19H21q-19-1-13-19z',
    extras: [{ d: 'M36 91V74h28v17z', fill: 'seaweed' }],
  },
  {
    name: 'ddalgi',
    colour: 'alert',
    faceY: 52,
    body: 'M50 94C24 82 8 56 12 36q4-18 38-14q34-4 38 14C92 56 76 82 50 94z',
    extras: [{ d: 'M28 20l12-1l10-13l10 13l12 1l-11 10l-11-4l-11 4z', fill: 'leaf' }],
  },
  {
    name: 'byeol',
    colour: 'go',
    faceY: 53,
    body: 'M50 6l15 26l30 6l-20 23l3 31l-28-13l-28 13l3-31L5 38l30-6z',
    extras: [],
  },
  {
    name: 'muk',
    colour: 'leaf',
    faceY: 56,
    body: 'M27 15h46a14 14 0 0 1 14 14v46a14 14 0 0 1-14 14H27a14 14 0 0 1-14-14V29a14 14 0 0 1 14-14z',
    extras: [{ d: 'M24 36q0-10 10-10', stroke: 'white' }],
  },
  {
    name: 'bangul',
    colour: 'sky',
    faceY: 62,
    body: 'M50 5C62 24 86 40 86 62a36 32 0 0 1-72 0C14 40 38 24 50 5z',
    extras: [],
  },
  {
    name: 'podo',
    colour: 'grape',
    faceY: 53,
    body: 'M50 16a17 17 0 0 1 29 15a19 19 0 0 1 6 35a19 19 0 0 1-35 18a19 19 0 0 1-35-18a19 19 0 0 1 6-35a17 17 0 0 1 29-15z',
    extras: [],
  },
  {
    name: 'mandu',
    colour: 'rose',
    faceY: 60,
    body: 'M5 72C5 42 26 24 50 24s45 18 45 48q0 12-14 12H19Q5 84 5 72z',
    extras: [{ d: 'M50 25v11M33 29l4 10M67 29l-4 10', width: 3.4 }],
  },
] as const

const RAINBOW_COLOURS = ['alert', 'tangerine', 'go', 'leaf', 'sky', 'grape']

function rainbow(mood: Mood): Part[] {
  const rim = (sixths: number): string =>
    `${50 + 46 * Math.sin((sixths * Math.PI) / 3)} ${50 - 46 * Math.cos((sixths * Math.PI) / 3)}`
  return [
    ...RAINBOW_COLOURS.map((fill, index) => ({
      d: `M50 50L${rim(index)}A46 46 0 0 1 ${rim(index + 1)}z`,
      fill,
      width: 0,
    })),
    { d: oval(50, 50, 46) },
    { d: oval(50, 51, 29, 27), fill: 'white', width: 3.4 },
    ...face(mood, 50),
  ]
}

function bomb(mood: Mood): Part[] {
  return [
    { d: 'M62 20q6-13 19-9', stroke: 'cream', width: 5 },
    { d: 'M83-1l3 8l9-1l-6 7l5 7l-9-2l-5 8l-1-9l-8-3l8-5z', fill: 'go', width: 2.2 },
    { d: 'M52 14l18 8l-5 12l-18-8z', fill: 'lilac' },
    { d: oval(50, 59, 37), fill: 'night-deep', stroke: 'paper' },
    { d: oval(50, 62, 27, 21), fill: 'cream', width: 0 },
    { d: 'M27 42q4-8 12-11', stroke: 'lilac', width: 4 },
    ...face(mood, 61),
  ]
}

/** What stands behind a friend who has a power. */
export const HALOS: Partial<Record<Power, Part[]>> = {
  burst: [
    { d: star(12, 57, 44), fill: 'alert', width: 3 },
    { d: star(12, 48, 38), fill: 'cream', width: 0 },
  ],
  cross: [
    {
      d: 'M50-7l19 19h-9v28h28v-9l19 19l-19 19v-9H60v28h9l-19 19l-19-19h9V60H12v9l-19-19l19-19v9h28V12h-9z',
      fill: 'white',
      width: 3,
    },
  ],
}

/** A friend shrinks to leave its halo in sight. */
export const SCALE_IN_HALO = 0.76

export function tileArt(kind: number | null, power: Power | null, mood: Mood): Part[] {
  const friend = kind === null ? undefined : FRIENDS[kind]
  if (!friend) return power === 'bomb' ? bomb(mood) : rainbow(mood)
  return [{ d: friend.body, fill: friend.colour }, ...friend.extras, ...face(mood, friend.faceY)]
}

export function colourOf(kind: number | null): string {
  return FRIENDS[kind ?? -1]?.colour ?? 'white'
}
