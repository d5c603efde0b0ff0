import { CircleHelp } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RaceSettings } from '../../../shared/games/race/spec'
import { seedFrom } from '../../../shared/solo/challenge'
import { newRun } from '../../../shared/solo/rules'
import type { WarmUpProps } from '../../party/contract'
import { useGame } from '../../play/games'
import { HelpDialog } from '../../play/HelpDialog'
import { Loop } from '../../play/loop'
import { clockText, useCountdown } from '../../stage/countdown'
import { useReading } from '../../stage/feed'
import { Button } from '../../ui/controls/Button'

/** The controls, and then a game that goes nowhere: its luck is not the race's, and the host hears nothing of it. */
export function WarmUp({ settings, countdown, controls, startButton }: WarmUpProps<RaceSettings>): ReactElement {
  const { t } = useTranslation()
  const game = useGame(settings.game)
  const [{ rules, Screen }, { mode }] = [game, settings]
  const [isReading, setReading] = useState(true)
  const [tries, setTries] = useState(0)
  const loop = useMemo(
    () => new Loop(rules, { ...newRun(rules, mode, seedFrom(`warm-up ${tries}`)), origin: 'race' }, true),
    [rules, mode, tries],
  )
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const seconds = useCountdown(countdown, (ms) => Math.ceil(ms / 1000))
  useEffect(() => loop.start(isReading ? 0 : 1), [loop, isReading])

  const again = (
    <section className="overlay pause-cover">
      <Button look="go" onClick={() => setTries(tries + 1)}>
        {t('link.tryAgain')}
      </Button>
    </section>
  )
  return (
    <main className="screen race">
      <header className="race-bar warm-up">
        <p className="race-clock display" role="timer" aria-label={t('race.warmUp.left')}>
          {clockText(seconds)}
        </p>
        <h1 className="grow">{t('race.warmUp.title')}</h1>
        {startButton}
      </header>
      <div className="play">
        <Screen
          key={tries}
          feed={loop}
          takesInput={!isReading && !isOver}
          overlay={isOver && again}
          controls={
            <div className="top-bar">
              <Button look="bare" icon={CircleHelp} label={t('solo.help')} onClick={() => setReading(true)} />
              {controls}
            </div>
          }
        />
      </div>
      {isReading && (
        <HelpDialog
          {...{ game, mode }}
          rules={t('race.rules')}
          action={t('race.warmUp.try')}
          onClose={() => setReading(false)}
        />
      )}
    </main>
  )
}
