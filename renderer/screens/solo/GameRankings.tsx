import { ArrowLeft, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Ranked } from '../../../shared/protocol/owner'
import type { GameId } from '../../../shared/solo/rules'
import { useGameKeys } from '../../stage/keys'
import { Button } from '../../ui/controls/Button'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { Scores } from '../rankings/Scores'

interface GameRankingsProps {
  game: GameId
  mode: string
  /** From the game that has just ended. */
  justRanked?: Ranked
  onAgain: () => void
  onBack: () => void
}

export function GameRankings({ game, mode, justRanked, onAgain, onBack }: GameRankingsProps): ReactElement {
  const { t } = useTranslation()
  const isNew = useJustMounted()
  useBackGuard(onBack)
  useGameKeys(({ code }) => {
    if (code === 'Escape') onBack()
    return code === 'Escape'
  })
  return (
    <main className={`screen rankings-screen stack ${isNew ? 'untouchable' : ''}`}>
      <header className="top-bar">
        <Button look="bare" icon={ArrowLeft} autoFocus={!justRanked} onClick={onBack}>
          {t('solo.menu')}
        </Button>
        <h1 className="grow one-line">
          {t(`${game}.name`)} · {t('rankings.title')}
        </h1>
        {justRanked && (
          <Button look="go" icon={RotateCcw} autoFocus onClick={onAgain}>
            {t('solo.again')}
          </Button>
        )}
      </header>
      <Scores game={game} first={justRanked?.entry ?? { mode }} justRanked={justRanked} />
    </main>
  )
}
