import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../shared/formats/run'
import type { PlacedEntry } from '../../shared/protocol/owner'
import type { GameId } from '../../shared/solo/rules'
import { changeSettings, useSettings } from '../app/settings'
import { useReading } from '../stage/feed'
import { Controls } from './Controls'
import { Ending } from './Ending'
import { SOLO_GAMES } from './games'
import { HelpDialog } from './HelpDialog'
import { useNotePlaying } from './interrupted'
import { Loop } from './loop'
import { partsOf } from './modes'
import { PauseCover } from './PauseCover'
import { ResetButton } from './ResetButton'
import { usePace } from './usePace'
import { useSaving } from './useSaving'
import './play.css'

interface PlayScreenProps {
  game: GameId
  /** New or saved. It grows as it is played. */
  run: Run
  startsPaused: boolean
  best?: number
  onRestart: () => void
  onLeave: () => void
  onRanked: (entry: PlacedEntry) => void
}

/** Any solo game being played, from its first-time help to its last word. */
export function PlayScreen(props: PlayScreenProps): ReactElement {
  const { game, run, startsPaused, best, onRestart, onLeave, onRanked } = props
  const { t } = useTranslation()
  const face = SOLO_GAMES[game]
  const [loop] = useState(() => new Loop(face.rules, run, true))
  // Once ranked, this game may itself be the best.
  const [toBeat] = useState(best)
  const pace = usePace(face, run.ticks > 0, startsPaused)
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const explained = useSettings((settings) => settings.explained)
  const topic = `${game}/${partsOf(run.mode)[0] ?? ''}`
  const isNewToPlayer = !explained.includes(topic)
  const isInPlay = !isOver && !isNewToPlayer && pace.pause !== 'covered'
  const speed = pace.pause ? 0 : pace.speed

  // After the end, what is still in the air plays out.
  useEffect(() => (isInPlay || isOver ? loop.start(speed) : undefined), [loop, isInPlay, isOver, speed])
  useSaving(game, loop, isInPlay)
  useNotePlaying({ game, known: run.origin !== undefined })

  function begin(): void {
    changeSettings({ explained: [...explained, topic] })
    pace.resume()
  }

  function overlay(): ReactNode {
    if (isOver) return <Ending run={run} {...face.lastWord(t, loop.state)} onNext={onRanked} onLeave={onLeave} />
    if (isNewToPlayer || !pace.pause) return null
    if (pace.pause === 'planning')
      return (
        <p className="tag pause-note" role="status">
          {t('solo.pausedToPlan')}
        </p>
      )
    return (
      <PauseCover
        game={face}
        run={run}
        isWon={loop.playback.summary.won}
        onResume={pace.togglePause}
        onRestart={onRestart}
        onLeave={onLeave}
      />
    )
  }

  return (
    <main className="screen play">
      <face.Screen
        feed={loop}
        takesInput={isInPlay}
        best={toBeat}
        overlay={overlay()}
        controls={
          <Controls game={face} pace={pace} isOver={isOver} reset={<ResetButton loop={loop} onRestart={onRestart} />} />
        }
      />
      {run.origin && (
        <span className="play-origin tag good">
          {t(`solo.origins.${run.origin === 'daily' ? 'daily' : 'challenge'}`)}
        </span>
      )}
      {isNewToPlayer && <HelpDialog game={face} mode={run.mode} action={t('solo.letsGo')} onClose={begin} />}
    </main>
  )
}
