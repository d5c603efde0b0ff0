import type { Mark } from '../drawing/marks'

export const CHARACTERS = ['ghost', 'cat', 'chick', 'robot', 'octopus', 'penguin', 'dino', 'slime'] as const

/** Feelings only: none says yes or no, or points at anyone. */
export const STICKERS = ['laugh', 'love', 'wow', 'star', 'fire', 'tears'] as const

export type Character = (typeof CHARACTERS)[number]

export interface Face {
  character: Character
  /** With any, they take the place of the character's own eyes and mouth. */
  lines: Pick<Mark, 'points' | 'colour' | 'width'>[]
}

export type Sticker = (typeof STICKERS)[number]
