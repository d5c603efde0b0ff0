import { startTransition, useState, type ReactElement } from 'react'
import type { Run } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { seedFrom } from '../../../shared/solo/challenge'
import { newRun, type GameId } from '../../../shared/solo/rules'
import { SOLO_GAMES } from '../../catalog/solo'
import { useOwnerQuery } from '../../platform/query'
import { ChallengeCode } from '../../play/ChallengeCode'
import { PlayScreen } from '../play/PlayScreen'
import { lastMode, rememberMode } from '../play/remembered'
import { useStart } from '../play/useStart'
import { GameMenu } from './GameMenu'
import { GameRankings } from './GameRankings'
import { ResultScreen } from './ResultScreen'

type Step =
  | { at: 'menu' }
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
  const [mode, setMode] = useState(() => first?.mode ?? lastMode(face))
  const best = useOwnerQuery('rankings.best', { game })

  const starter = useStart((_, run) => play(run))

  const toMenu = known ? onExit : (): void => setStep({ at: 'menu' })
  function start(inPlaceOf?: Run): void {
    const run = newRun(rules, mode, known?.seed ?? newSeed())
    starter.start(game, known ? { ...run, rulesVersion: known.rulesVersion, origin: 'challenge' } : run, inPlaceOf)
  }
  function play(run: Run): void {
    if (run.origin) setKnown(run)
    else rememberMode(face, run.mode)
    setMode(run.mode)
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
            onStart={start}
            onContinue={play}
            onRankings={() => setStep({ at: 'rankings' })}
          />
        )
      case 'play':
        return (
          <PlayScreen
            key={step.key}
            game={game}
            run={step.run}
            startsPaused={isInterrupted && step.run === first}
            best={known ? undefined : best?.[mode]}
            onRestart={() => start(step.run)}
            onLeave={toMenu}
            onRanked={(ranked) => setStep({ at: 'result', run: step.run, ranked })}
            onSwitch={play}
          />
        )
      case 'result':
        return (
          <ResultScreen
            ranked={step.ranked}
            code={<ChallengeCode rules={rules} run={step.run} />}
            onDone={() => setStep({ at: 'rankings', ranked: step.ranked })}
          />
        )
      case 'rankings':
        return <GameRankings game={game} mode={mode} justRanked={step.ranked} onAgain={() => start()} onBack={toMenu} />
    }
  }

  return (
    <>
      {screen()}
      {starter.question}
    </>
  )
}
