import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { Playback } from '../../../shared/solo/playback'
import type { GameId } from '../../../shared/solo/rules'
import { goOf, saveNameOf } from '../../../shared/solo/saves'
import type { Verified } from '../../../shared/solo/verdict'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { SOLO_GAMES } from '../../catalog/solo'
import { fateOf, SaveSummary } from './unfinished'

/** A run that is given up. A day's one try, or a won game, ends as it stands and so gets ranked. */
function abandoned(game: GameId, run: Run): Run {
  const { rules } = SOLO_GAMES[game]
  if (rules.retire === undefined && run.origin !== 'daily') return run
  const playback = new Playback(rules, { ...run, actions: [...run.actions] })
  playback.advance(run.ticks)
  if (rules.retire !== undefined) playback.act(rules.retire)
  if (run.origin === 'daily') playback.cutOff()
  return playback.run
}

interface Starter {
  /** `inPlaceOf` is a game that the player has agreed to give up. */
  start: (game: GameId, run: Run, inPlaceOf?: Run) => void
  /** The dialog that asks about any other game in the way, such as one that another tab has saved. */
  question: ReactNode
}

/** Starts a new game, and never over a save that the player has not been asked about. */
export function useStart(play: (game: GameId, run: Run) => void): Starter {
  const { t } = useTranslation()
  const [asking, setAsking] = useState<{ run: Run; givenUp: Run[]; inTheWay: Verified } | null>(null)
  const isStarting = useRef(false)

  async function start(game: GameId, run: Run, givenUp: Run[]): Promise<void> {
    // A second press would find the first one's game in its way.
    if (isStarting.current) return
    isStarting.current = true
    const inPlaceOf = givenUp.map((old) => abandoned(game, old))
    const answer = await callOwner('saves.start', { run: { ...run, game }, inPlaceOf }).finally(
      () => (isStarting.current = false),
    )
    setAsking('inTheWay' in answer ? { run, givenUp, ...answer } : null)
    if ('run' in answer) play(game, answer.run)
  }

  async function continueLatest({ run }: Verified): Promise<void> {
    const latest = await callOwner('saves.get', saveNameOf(run.game, run))
    setAsking(null)
    if (latest?.ok) play(run.game, latest.run)
  }

  function question(): ReactNode {
    if (!asking) return null
    const { run, givenUp, inTheWay } = asking
    const { run: old, summary } = inTheWay
    const others = givenUp.filter((each) => goOf(each) !== goOf(old))
    return (
      <Dialog title={t('solo.inTheWay')} onClose={() => setAsking(null)}>
        <SaveSummary save={inTheWay} />
        <p>
          {t('solo.restart.title')} {t(`solo.restart.${fateOf(old, summary.won)}`)}
        </p>
        <div className="dialog-actions">
          <Button onClick={() => void continueLatest(inTheWay)}>{t('solo.continue')}</Button>
          <Button look="danger" onClick={() => void start(old.game, run, [...others, old])}>
            {t('solo.restart.action')}
          </Button>
        </div>
      </Dialog>
    )
  }

  return { start: (game, run, inPlaceOf) => void start(game, run, inPlaceOf ? [inPlaceOf] : []), question: question() }
}
