import { useTranslation } from 'react-i18next'
import { nextStage, starsIn } from '../../../shared/solo/progress'
import { useOwnerQuery } from '../../platform/query'
import type { SoloGame } from '../../play/contract'
import { modeName } from '../../play/modes'

/** A game's stars and the stage that comes next. Null for a game with no stages. */
export function useProgressLine(game: SoloGame): string | null {
  const { t } = useTranslation()
  const progress = useOwnerQuery('progress.get', { game: game.rules.id })
  if (!progress || !game.campaign) return null
  const [next, stars] = [nextStage(game.rules, progress), starsIn(progress)]
  return [stars > 0 && `★ ${stars}`, next && t('solo.nextUp', { stage: modeName(t, game, next) })]
    .filter(Boolean)
    .join(' · ')
}
