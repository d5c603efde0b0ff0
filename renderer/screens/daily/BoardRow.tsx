import { Play, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { DailyTry } from '../../../shared/protocol/owner'
import { DAILY_MODES } from '../../../shared/solo/daily'
import type { GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { SOLO_GAMES } from '../../catalog/solo'
import { GamePoster } from '../../play/games'
import { modeName } from '../../play/modes'
import { Button } from '../../ui/controls/Button'
import { continueLatest } from '../play/unfinished'

interface BoardRowProps {
  game: GameId
  day: string
  /** This game's, of every day. */
  attempts: readonly DailyTry[]
  onBoard: (day: string) => void
  onContinue: (challenge: Run) => void
}

/** One game's board of the day. The game's unfinished challenge is offered here too, or else another day's unfinished board. */
export function BoardRow({ game, day, attempts, onBoard, onContinue }: BoardRowProps): ReactElement {
  const { t } = useTranslation()
  const face = SOLO_GAMES[game]
  const save = { game, known: true }
  const challenge = useOwnerQuery('saves.get', save)
  const attempt = attempts.find((each) => each.day === day)
  const another = attempts.filter((each) => each.day !== day && !each.isFinished).at(-1)
  const score = attempt?.score ?? null

  return (
    <li className="daily-board card" aria-label={t(`${game}.name`)}>
      <div className="daily-poster">
        <GamePoster game={game} rows={2} />
      </div>
      <div className="grow">
        <h3>{t(`${game}.name`)}</h3>
        <p className="quiet">{modeName(t, face, DAILY_MODES[game])}</p>
        {score !== null && <p className="tag good">{t('solo.points', { score })}</p>}
        {score === null && attempt?.isFinished && <p className="quiet">{t('daily.noScore')}</p>}
      </div>
      <div className="daily-actions">
        {attempt?.isFinished ? (
          <Button icon={RotateCcw} onClick={() => onBoard(day)}>
            {t('daily.again')}
          </Button>
        ) : (
          <Button look="go" icon={attempt ? undefined : Play} onClick={() => onBoard(day)}>
            {t(attempt ? 'solo.continue' : 'daily.play')}
          </Button>
        )}
        {challenge?.ok ? (
          <Button onClick={() => continueLatest(save, onContinue)}>{t('daily.continue.challenge')}</Button>
        ) : (
          another && <Button onClick={() => onBoard(another.day)}>{t('daily.continue.daily')}</Button>
        )}
      </div>
    </li>
  )
}
