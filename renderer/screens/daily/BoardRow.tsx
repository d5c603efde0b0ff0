import { Play, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attempt } from '../../../shared/formats/daily'
import type { Run } from '../../../shared/formats/run'
import { DAILY_MODES, dailySeed } from '../../../shared/solo/daily'
import type { GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { SOLO_GAMES } from '../../play/games'
import { modeName } from '../../play/modes'
import { Button } from '../../ui/Button'

interface BoardRowProps {
  game: GameId
  day: string
  attempt?: Attempt
  onStart: () => void
  onContinue: (run: Run) => void
}

/** One game's board of the day. The game's unfinished run is offered here too, whichever day or code it is of. */
export function BoardRow({ game, day, attempt, onStart, onContinue }: BoardRowProps): ReactElement {
  const { t } = useTranslation()
  const face = SOLO_GAMES[game]
  const save = useOwnerQuery('saves.get', { game, known: true })
  const saved = save?.ok ? save : null
  const isOfThisDay = saved?.run.seed === dailySeed(game, day)
  const score = attempt?.score ?? null
  return (
    <li className="daily-board card" aria-label={t(`${game}.name`)}>
      <div className="daily-poster">
        <face.Poster rows={2} />
      </div>
      <div className="grow">
        <h3>{t(`${game}.name`)}</h3>
        <p className="quiet">{modeName(t, face, DAILY_MODES[game])}</p>
        {score !== null && <p className="tag good">{t('solo.points', { score })}</p>}
      </div>
      <div className="daily-actions">
        {saved && (
          <Button look={isOfThisDay ? 'go' : 'plain'} onClick={() => onContinue(saved.run)}>
            {t(
              isOfThisDay ? 'solo.continue' : `daily.continue.${saved.run.origin === 'daily' ? 'daily' : 'challenge'}`,
            )}
          </Button>
        )}
        {!isOfThisDay && (
          <Button look={attempt ? 'plain' : 'go'} icon={attempt ? RotateCcw : Play} onClick={onStart}>
            {t(attempt ? 'daily.again' : 'daily.play')}
          </Button>
        )}
      </div>
    </li>
  )
}
