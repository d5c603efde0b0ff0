import type { SoloRules } from './rules'

/** By stage or mode, for those that have earned a star. */
export type Progress = Record<string, { stars: number; score: number }>

export const stagesOf = ({ stages = {} }: SoloRules): string[] => Object.keys(stages)

export function isOpen(rules: SoloRules, progress: Progress, stage: string): boolean {
  const stages = stagesOf(rules)
  const before = stages[stages.indexOf(stage) - 1]
  return before === undefined || before in progress
}

/** The first that has not been won, if any. */
export const nextStage = (rules: SoloRules, progress: Progress): string | undefined =>
  stagesOf(rules).find((stage) => !(stage in progress))

export const starsIn = (progress: Progress): number =>
  Object.values(progress).reduce((sum, { stars }) => sum + stars, 0)
