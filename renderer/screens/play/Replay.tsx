import { Pause, Play, RotateCcw, X } from 'lucide-react'
import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import type { Verified } from '../../../shared/solo/verdict'
import { MuteButton } from '../../settings/SettingsButtons'
import { clockText } from '../../stage/countdown'
import { useReading } from '../../stage/feed'
import { Button } from '../../ui/controls/Button'
import { Modal } from '../../ui/dialogs/Dialog'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { Choice } from '../../ui/controls/fields'
import { ChallengeCode } from '../../play/ChallengeCode'
import { SOLO_GAMES } from '../../catalog/solo'
import { Loop } from '../../play/loop'
import './Replay.css'

const SPEEDS = [0.5, 1, 2, 3, 4]
const ICONS = { again: RotateCcw, play: Play, pause: Pause }
const SEEK_KEYS: Partial<Record<string, number>> = { ArrowLeft: -5, ArrowRight: 5 }

function Timeline({ loop }: { loop: Loop }): ReactElement {
  const { t } = useTranslation()
  const seconds = useReading(loop, () => Math.ceil(loop.playback.tick / TICKS_PER_SECOND))
  const length = Math.ceil(loop.run.ticks / TICKS_PER_SECOND)
  return (
    <div className="timeline row grow">
      <input
        className="slider grow"
        type="range"
        aria-label={t('replay.position')}
        aria-valuetext={clockText(seconds)}
        max={length}
        value={seconds}
        onChange={(event) => loop.seek(event.target.valueAsNumber * TICKS_PER_SECOND)}
      />
      <span className="display">
        {clockText(seconds)} / {clockText(length)}
      </span>
    </div>
  )
}

interface ReplayProps {
  verified: Verified
  /** Whose run it is, or which file. */
  source: string
  onClose: () => void
}

/** Any run, on its game's own screen. It suspends until that has loaded. */
export function Replay({ verified: { run, summary }, source, onClose }: ReplayProps): ReactElement {
  const { t } = useTranslation()
  const { rules, Screen } = SOLO_GAMES[run.game]
  const [loop] = useState(() => new Loop(rules, run, false))
  const [isPaused, setPaused] = useState(false)
  const [speed, setSpeed] = useState(1)
  const hasEnded = useReading(loop, () => loop.playback.tick === run.ticks)

  useBackGuard(onClose)
  useEffect(() => (isPaused ? undefined : loop.start(speed)), [loop, isPaused, speed])

  function toggle(): void {
    if (hasEnded) loop.seek(0)
    setPaused(!hasEnded && !isPaused)
  }

  /** The same keys wherever the last click left the focus. */
  function onKey(event: KeyboardEvent): void {
    const seconds = SEEK_KEYS[event.code]
    if (seconds !== undefined) loop.seek(Math.max(0, loop.playback.tick + seconds * TICKS_PER_SECOND))
    else if (event.code === 'Space' && !(event.target instanceof HTMLButtonElement)) toggle()
    else return
    event.preventDefault()
  }

  const action = hasEnded ? 'again' : isPaused ? 'play' : 'pause'
  const controls = (
    <div className="top-bar">
      <MuteButton />
      <Button icon={X} label={t('close')} onClick={onClose} />
    </div>
  )
  return (
    <Modal className="replay" label={t('replay.title')} onClose={onClose} onKeyDown={onKey}>
      <div className="screen play">
        <Screen feed={loop} takesInput={false} controls={controls} />
      </div>
      <div className="replay-bar card row">
        <Button look="go" icon={ICONS[action]} label={t(`replay.${action}`)} data-autofocus onClick={toggle} />
        <p className="replay-source">
          <span className="display one-line">{source}</span>
          <span className="quiet one-line">{t(summary.over ? 'replay.final' : 'replay.unfinished', summary)}</span>
        </p>
        <Timeline loop={loop} />
        <ChallengeCode rules={rules} run={run} />
        <Choice
          label={t('replay.speed')}
          options={SPEEDS}
          nameOf={(each) => `${each}×`}
          value={speed}
          onChange={setSpeed}
        />
      </div>
    </Modal>
  )
}
