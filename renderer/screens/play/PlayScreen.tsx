import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { isStage, isTimed, type GameId } from '../../../shared/solo/rules'
import { saveNameOf } from '../../../shared/solo/saves'
import { changeSettings, useSettings } from '../../settings/settings'
import { callOwner } from '../../platform/owner'
import { useReading } from '../../stage/feed'
import { tensionAt, useMusic } from '../../stage/music/player'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { useCareer } from './career'
import { Controls } from './Controls'
import { CountIn } from './CountIn'
import { Ending } from './Ending'
import { SOLO_GAMES } from '../../catalog/solo'
import { HelpDialog } from '../../play/HelpDialog'
import { useNotePlaying } from './remembered'
import { Loop } from '../../play/loop'
import { partsOf } from '../../play/modes'
import { PauseCover } from './PauseCover'
import { StaleNotice } from './StaleNotice'
import { usePace } from './usePace'
import { useSaving } from './useSaving'
import '../../play/play.css'
import '../../play/game-over.css'

interface PlayScreenProps {
  game: GameId
  /** New or saved. It grows as it is played. */
  run: Run
  startsPaused: boolean
  best?: number
  onRestart: () => void
  onAgain: () => void
  /** For a stage that another follows. */
  onNextStage?: (() => void) | undefined
  /** Starts a run that goes on from some point of this one. */
  onTry: (run: Run) => void
  onLeave: () => void
  onRanked: (ranked: Ranked) => void
  /** Plays another run in this one's place: a newer save, or this one with its ending taken back. */
  onSwitch: (run: Run) => void
}

/** Any solo game being played, from its first-time help to its last word. */
export function PlayScreen(props: PlayScreenProps): ReactElement {
  const { game, run, startsPaused, best, onRestart, onAgain, onNextStage, onTry, onLeave, onRanked, onSwitch } = props
  const { t } = useTranslation()
  const face = SOLO_GAMES[game]
  const [loop] = useState(() => new Loop(face.rules, run, true))
  // Once ranked, this game may itself be the best.
  const [toBeat] = useState(best)
  const career = useCareer(game)
  // A stage has no clock of its own, and teaches itself.
  const isOnStage = isStage(face.rules, run.mode)
  const hasClock = isTimed(face.rules) && !isOnStage
  const pace = usePace(face, hasClock, run.ticks > 0, startsPaused)
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const explained = useSettings((settings) => settings.explained)
  const topic = `${game}/${partsOf(run.mode)[0] ?? ''}`
  // Not followed from the settings: reading the help in another tab must not start this one's clock.
  const [isNewToPlayer, setNewToPlayer] = useState(!isOnStage && !explained.includes(topic))
  const [isStale, setStale] = useState(false)
  const onStale = useCallback(() => setStale(true), [])
  const isTakingBack = useRef(false)
  // A game that is played while paused is continued that way, and needs no count.
  const [isCountingIn, setCountingIn] = useState(run.ticks > 0 && hasClock && !face.playsWhilePaused)
  const isShown = !isOver && !isNewToPlayer && !isStale && pace.pause !== 'covered'
  const isInPlay = isShown && !isCountingIn
  const speed = pace.pause || (isCountingIn && !isOver) ? 0 : pace.speed

  // After the end, what is still in the air plays out.
  useEffect(() => (isShown || isOver ? loop.start(speed) : undefined), [loop, isShown, isOver, speed])
  const tension = useReading(loop, () => tensionAt(face.danger(loop.state)))
  useMusic(isOver ? null : face.music, tension, !isShown)
  useSaving(game, loop, isInPlay, onStale)
  useBackGuard(pace.cover)
  useNotePlaying(saveNameOf(game, run))

  function begin(): void {
    if (!explained.includes(topic)) changeSettings({ explained: [...explained, topic] })
    setNewToPlayer(false)
    pace.resume()
  }

  async function takeBack(): Promise<void> {
    // A second press would find the game reopened by the first, and take that for another tab's doing.
    if (isTakingBack.current) return
    isTakingBack.current = true
    const reopened = await callOwner('runs.takeBack', run)
    if (reopened) onSwitch(reopened)
    else onStale()
  }
  const onTakeBack = isOver && loop.playback.takenBack() ? () => void takeBack().catch(console.error) : undefined

  function overlay(): ReactNode {
    if (isOver)
      return (
        <Ending
          {...face.lastWord(t, loop.state)}
          stars={run.origin ? undefined : loop.playback.summary.stars}
          isOnMap={isOnStage && !run.origin}
          tally={face.Tally && career && <face.Tally state={loop.state} progress={career.progress} />}
          Review={face.Review}
          onNext={onRanked}
          {...{ run, onAgain, onNextStage, onTry, onTakeBack, onStale, onLeave }}
        />
      )
    if (isShown && isCountingIn) return <CountIn run={run} onDone={() => setCountingIn(false)} />
    if (isNewToPlayer || !pace.pause) return null
    if (pace.pause === 'planning')
      return (
        <p className="tag pause-note" role="status">
          {t('solo.pausedToPlan')}
        </p>
      )
    const isWon = loop.playback.summary.won
    return <PauseCover game={face} onResume={pace.togglePause} {...{ run, isWon, onRestart, onLeave }} />
  }

  return (
    <main className="screen play">
      <face.Screen
        feed={loop}
        takesInput={isInPlay}
        best={toBeat}
        career={career}
        overlay={overlay()}
        onTakeBack={onTakeBack}
        controls={<Controls game={face} pace={pace} isOver={isOver} loop={loop} onRestart={onRestart} />}
      />
      {run.origin && (
        <span className="play-origin tag good">
          {t(`solo.origins.${run.origin === 'daily' ? 'daily' : 'challenge'}`)}
        </span>
      )}
      {isStale && <StaleNotice save={saveNameOf(game, run)} onContinue={onSwitch} onLeave={onLeave} />}
      {isNewToPlayer && !isStale && (
        <HelpDialog game={face} mode={run.mode} action={t('solo.letsGo')} onClose={begin} />
      )}
    </main>
  )
}
