import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { starsIn, type Progress } from '../../../shared/solo/progress'
import { isStage, type GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { GamePoster, useGame } from '../../play/games'
import { Tile } from '../../ui/controls/Tile'
import { nextUp } from '../play/progress'

/** Suspends until the game has loaded. */
function Standing(props: {
  game: GameId
  progress: Progress
  best: Record<string, number>
  waiting?: string
}): ReactElement {
  const { game, progress, best, waiting } = props
  const { t } = useTranslation()
  const face = useGame(game)
  const scores = Object.entries(best).flatMap(([mode, score]) => (isStage(face.rules, mode) ? [] : score))
  const stars = starsIn(progress)
  const reached = [stars > 0 && `★ ${stars}`, scores.length > 0 && t('solo.best', { score: Math.max(...scores) })]
  return (
    <>
      {reached.filter(Boolean).join(' · ')}{' '}
      <span className="tile-next">{waiting ?? nextUp(t, face, progress, best)}</span>
    </>
  )
}

/** A solo game: its pitch until it has been played, and then how far the player is and what comes next. */
export function GameTile({ game, onPlay }: { game: GameId; onPlay: (game: GameId) => void }): ReactElement {
  const { t } = useTranslation()
  const save = useOwnerQuery('saves.get', { game })
  const best = useOwnerQuery('rankings.best', { game }) ?? {}
  const progress = useOwnerQuery('progress.get', { game }) ?? {}
  const waiting = save?.ok ? t('solo.waiting', save.summary) : undefined
  const plain = waiting ?? t(`${game}.pitch`)
  const hasPlayed = Object.keys({ ...best, ...progress }).length > 0
  const text = (
    <Suspense fallback={plain}>{hasPlayed ? <Standing {...{ game, progress, best, waiting }} /> : plain}</Suspense>
  )
  return (
    <Tile title={t(`${game}.name`)} text={text} onOpen={() => onPlay(game)}>
      <GamePoster game={game} rows={2} columns={9} />
    </Tile>
  )
}
