import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import { nextStage, starsIn, type Progress } from '../../../shared/solo/progress'
import { useOwnerQuery } from '../../platform/query'
import type { SoloGame } from '../../play/contract'
import { modeName } from '../../play/modes'

function starredGoal(t: TFunction, game: SoloGame, progress: Progress): string | undefined {
  const stage = nextStage(game.rules, progress)
  return stage === undefined ? game.nextGoal?.(t, progress) : modeName(t, game, stage)
}

/** A game's stars and what more of them would bring. Without a map to start on, it is empty until the first star. */
export function useProgressLine(game: SoloGame): string {
  const { t } = useTranslation()
  const progress = useOwnerQuery('progress.get', { game: game.rules.id })
  if (!progress || (!game.campaign && starsIn(progress) === 0)) return ''
  const [goal, stars] = [starredGoal(t, game, progress), starsIn(progress)]
  return [stars > 0 && `★ ${stars}`, goal && t('solo.nextUp', { goal })].filter(Boolean).join(' · ')
}

/** What to play next: whatever brings stars, or else a mode with no score yet, or else a better score. */
export function nextUp(t: TFunction, game: SoloGame, progress: Progress, best: Record<string, number>): string {
  const untried = Object.keys(game.rules.modes).find((mode) => !(mode in best))
  const goal =
    starredGoal(t, game, progress) ??
    (untried ? t('solo.tryMode', { mode: modeName(t, game, untried) }) : t('solo.betterBest'))
  return t('solo.nextUp', { goal })
}
