import { Pause } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../shared/formats/run'
import type { PlacedEntry } from '../../shared/protocol/owner'
import type { GameId } from '../../shared/solo/rules'
import { changeSettings, useSettings } from '../app/settings'
import { MuteButton } from '../screens/SettingsButtons'
import { Button } from '../ui/Button'
import { useReading } from './contract'
import { Ending } from './Ending'
import { SOLO_GAMES } from './games'
import { HelpDialog } from './HelpDialog'
import { Loop } from './loop'
import { PauseCover } from './PauseCover'
import { usePause } from './usePause'
import { useSaving } from './useSaving'
import './play.css'

interface PlayScreenProps {
  game: GameId
  /** New or saved. It grows as it is played. */
  run: Run
  best?: number
  onRestart: () => void
  onLeave: () => void
  onRanked: (entry: PlacedEntry) => void
}

/** Any solo game being played, from its first-time help to its last word. */
export function PlayScreen({ game, run, best, onRestart, onLeave, onRanked }: PlayScreenProps): ReactElement {
  const { t } = useTranslation()
  const { rules, Screen, lastWord } = SOLO_GAMES[game]
  const [loop] = useState(() => new Loop(rules, run, true))
  const [isPaused, setPaused] = usePause()
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const explained = useSettings((settings) => settings.explained)
  const topic = `${game}/${run.mode}`
  const isNewToPlayer = !explained.includes(topic)
  const isRunning = isOver || (!isPaused && !isNewToPlayer)

  useEffect(() => (isRunning ? loop.start() : undefined), [loop, isRunning])
  useSaving(game, loop, isRunning)

  function begin(): void {
    changeSettings({ explained: [...explained, topic] })
    setPaused(false)
  }

  const ending = isOver && (
    <Ending run={run} word={lastWord(t, loop.playback.summary)} onNext={onRanked} onLeave={onLeave} />
  )
  const cover = !isRunning && (
    <PauseCover game={game} mode={run.mode} onResume={() => setPaused(false)} onRestart={onRestart} onLeave={onLeave} />
  )
  return (
    <main className="screen play">
      <Screen
        feed={loop}
        takesInput={isRunning && !isOver}
        best={best}
        overlay={ending || (!isNewToPlayer && cover)}
        controls={
          <>
            <MuteButton />
            <Button
              icon={Pause}
              label={t('solo.pause')}
              disabled={isOver || isPaused}
              onClick={() => setPaused(true)}
            />
          </>
        }
      />
      {isNewToPlayer && <HelpDialog game={game} mode={run.mode} action={t('solo.letsGo')} onClose={begin} />}
    </main>
  )
}
