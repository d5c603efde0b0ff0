import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { starsIn, type Progress } from '../../../shared/solo/progress'
import type { GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { GamePoster, useGame } from '../../play/games'
import { Tile } from '../../ui/controls/Tile'
import { nextUp } from '../play/progress'

/** Suspends until the game has loaded. */
function NextUp(props: { game: GameId; progress: Progress; best: Record<string, number> }): ReactElement {
  const { t } = useTranslation()
  return <span className="tile-next">{nextUp(t, useGame(props.game), props.progress, props.best)}</span>
}

/** A solo game: its pitch until it has been played, and then how far the player is and what comes next. */
export function GameTile({ game, onPlay }: { game: GameId; onPlay: (game: GameId) => void }): ReactElement {
  const { t } = useTranslation()
  const save = useOwnerQuery('saves.get', { game })
  const best = useOwnerQuery('rankings.best', { game }) ?? {}
  const progress = useOwnerQuery('progress.get', { game }) ?? {}
  const [scores, stars] = [Object.values(best), starsIn(progress)]
  const reached = [stars > 0 && `★ ${stars}`, scores.length > 0 && t('solo.best', { score: Math.max(...scores) })]
    .filter(Boolean)
    .join(' · ')
  const text = (
    <>
      {reached || (!save?.ok && t(`${game}.pitch`))}{' '}
      {save?.ok ? (
        <span className="tile-next">{t('solo.waiting', save.summary)}</span>
      ) : (
        <Suspense>{reached && <NextUp {...{ game, progress, best }} />}</Suspense>
      )}
    </>
  )
  return (
    <Tile title={t(`${game}.name`)} text={text} onOpen={() => onPlay(game)}>
      <GamePoster game={game} rows={2} columns={9} />
    </Tile>
  )
}
