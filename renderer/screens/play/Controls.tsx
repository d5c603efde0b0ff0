import { FastForward, Menu, Pause, Play } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isTimed } from '../../../shared/solo/rules'
import { MuteButton } from '../../settings/SettingsButtons'
import { Button } from '../../ui/controls/Button'
import type { SoloGame } from '../../play/contract'
import type { Pace } from './usePace'

interface ControlsProps {
  game: SoloGame
  pace: Pace
  isOver: boolean
  /** Stands where a timed game has its pause button. */
  reset: ReactNode
}

export function Controls({ game, pace, isOver, reset }: ControlsProps): ReactElement {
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
        reset
      )}
      {(game.playsWhilePaused || !isTimed(game.rules)) && (
        <Button icon={Menu} label={t('solo.menu')} disabled={disabled} onClick={pace.toggleCover} />
      )}
    </div>
  )
}
