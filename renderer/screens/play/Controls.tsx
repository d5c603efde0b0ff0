import { FastForward, Menu, Pause, Play, RotateCcw } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { isTimed } from '../../../shared/solo/rules'
import type { Loop } from '../../play/loop'
import { MuteButton } from '../../settings/SettingsButtons'
import { Button } from '../../ui/controls/Button'
import type { SoloGame } from '../../play/contract'
import { RestartConfirm } from './unfinished'
import type { Pace } from './usePace'

/** Starts again, and asks first if that would cost anything. */
function ResetButton({ loop, onRestart }: { loop: Loop; onRestart: () => void }): ReactElement {
  const { t } = useTranslation()
  const [isAsking, setAsking] = useState(false)
  const { run, playback } = loop
  function reset(): void {
    const { over, score } = playback.summary
    if (over || (score === 0 && run.origin !== 'daily')) onRestart()
    else setAsking(true)
  }
  return (
    <>
      <Button className="reset-button" icon={RotateCcw} aria-label={t('solo.reset')} onClick={reset}>
        {t('solo.reset')}
      </Button>
      {isAsking && (
        <RestartConfirm run={run} isWon={playback.summary.won} onConfirm={onRestart} onClose={() => setAsking(false)} />
      )}
    </>
  )
}

interface ControlsProps {
  game: SoloGame
  pace: Pace
  isOver: boolean
  loop: Loop
  onRestart: () => void
}

export function Controls({ game, pace, isOver, loop, onRestart }: ControlsProps): ReactElement {
  const { t } = useTranslation()
  const { pause, speed } = pace
  const disabled = isOver || pause === 'covered'
  return (
    <div className={game.playsWhilePaused ? 'top-bar play-controls-many' : 'top-bar'}>
      <MuteButton />
      {game.topSpeed > 1 && (
        <Button
          className="speed-button"
          icon={FastForward}
          label={t('solo.speed', { speed })}
          disabled={disabled}
          onClick={() => pace.setSpeed((speed % game.topSpeed) + 1)}
        >
          {speed}×
        </Button>
      )}
      {isTimed(game.rules) ? (
        <Button
          look={pause === 'planning' ? 'go' : 'plain'}
          icon={pause === 'planning' ? Play : Pause}
          label={t(pause === 'planning' ? 'solo.resume' : 'solo.pause')}
          disabled={disabled}
          onClick={pace.togglePause}
        />
      ) : (
        <ResetButton loop={loop} onRestart={onRestart} />
      )}
      {(game.playsWhilePaused || !isTimed(game.rules)) && (
        <Button icon={Menu} label={t('solo.menu')} disabled={disabled} onClick={pace.toggleCover} />
      )}
    </div>
  )
}
