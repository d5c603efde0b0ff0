import { startTransition, useState, type ReactElement } from 'react'
import type { Run } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { seedFrom } from '../../../shared/solo/challenge'
import { stagesOf } from '../../../shared/solo/progress'
import { isStage, newRun, type GameId } from '../../../shared/solo/rules'
import { SOLO_GAMES } from '../../catalog/solo'
import { useOwnerQuery } from '../../platform/query'
import { ChallengeCode } from '../../play/ChallengeCode'
import { PlayScreen } from '../play/PlayScreen'
import { lastMode, rememberMode } from '../play/remembered'
import { useStart } from '../play/useStart'
import { GameMenu } from './GameMenu'
import { GameRankings } from './GameRankings'
import { ResultScreen } from './ResultScreen'
import { StageMap } from './StageMap'

type Step =
  | { at: 'menu' | 'map' }
  | { at: 'play'; run: Run; key: string }
  | { at: 'result'; run: Run; ranked: Ranked }
  | { at: 'rankings'; ranked?: Ranked }

const newSeed = (): string => seedFrom(crypto.getRandomValues(new Uint32Array(2)).join())

interface SoloScreenProps {
  game: GameId
  /** Played at once. A daily board or a challenge has no menu, and playing again keeps its seed. */
  first?: Run
  isInterrupted?: boolean
  onExit: () => void
}

/** A visit to one solo game: its menu, play, the result and the rankings. */
export default function SoloScreen({ game, first, isInterrupted = false, onExit }: SoloScreenProps): ReactElement {
  const face = SOLO_GAMES[game]
  const { rules } = face
  const [known, setKnown] = useState(first?.origin && first)
  const [step, setStep] = useState<Step>(first ? { at: 'play', run: first, key: '' } : { at: 'menu' })
  const [mode, setMode] = useState(() => (first && !isStage(rules, first.mode) ? first.mode : lastMode(face)))
  const best = useOwnerQuery('rankings.best', { game })

  const starter = useStart((_, run) => play(run))

  const leave = (from = mode): void => (known ? onExit() : setStep({ at: isStage(rules, from) ? 'map' : 'menu' }))
  function start(chosen: string, inPlaceOf?: Run): void {
    const run = newRun(rules, chosen, known?.seed ?? newSeed())
    starter.start(game, known ? { ...run, rulesVersion: known.rulesVersion, origin: 'challenge' } : run, inPlaceOf)
  }
  function play(run: Run): void {
    if (run.origin) setKnown(run)
    else if (!isStage(rules, run.mode)) rememberMode(face, run.mode)
    if (!isStage(rules, run.mode)) setMode(run.mode)
    // The menu stays up until the game's screen has loaded.
    startTransition(() => setStep({ at: 'play', run, key: newSeed() }))
  }

  function screen(): ReactElement {
    switch (step.at) {
      case 'menu':
        return (
          <GameMenu
            {...{ mode, best, onExit }}
            game={face}
            onMode={setMode}
            onStart={(inPlaceOf) => start(mode, inPlaceOf)}
            onMap={() => setStep({ at: 'map' })}
            onContinue={play}
            onRankings={() => setStep({ at: 'rankings' })}
          />
        )
      case 'map':
        return <StageMap game={face} onPlay={start} onBack={() => setStep({ at: 'menu' })} />
      case 'play': {
        const stages = known ? [] : stagesOf(rules)
        const following = stages.includes(step.run.mode) ? stages[stages.indexOf(step.run.mode) + 1] : undefined
        return (
          <PlayScreen
            key={step.key}
            game={game}
            run={step.run}
            startsPaused={isInterrupted && step.run === first}
            best={known ? undefined : best?.[step.run.mode]}
            onRestart={() => start(step.run.mode, step.run)}
            onAgain={() => start(step.run.mode)}
            onNextStage={following === undefined ? undefined : () => start(following)}
            onTry={(run) => starter.start(game, run)}
            onLeave={() => leave(step.run.mode)}
            onRanked={(ranked) => setStep({ at: 'result', run: step.run, ranked })}
            onSwitch={play}
          />
        )
      }
      case 'result':
        return (
          <ResultScreen
            ranked={step.ranked}
            code={<ChallengeCode rules={rules} run={step.run} />}
            onDone={() => setStep({ at: 'rankings', ranked: step.ranked })}
          />
        )
      case 'rankings':
        return (
          <GameRankings
            game={game}
            mode={mode}
            justRanked={step.ranked}
            onAgain={() => start(step.ranked?.entry.mode ?? mode)}
            onBack={() => leave()}
          />
        )
    }
  }

  return (
    <>
      {screen()}
      {starter.question}
    </>
  )
}
