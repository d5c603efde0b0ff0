import { startTransition, useState, type ReactElement } from 'react'
import { newRun, type Run } from '../../../shared/formats/run'
import type { PlacedEntry } from '../../../shared/protocol/owner'
import type { GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { abandon } from '../../play/abandon'
import { SOLO_GAMES } from '../../play/games'
import { lastMode, rememberMode } from '../../play/modes'
import { PlayScreen } from '../../play/PlayScreen'
import { GameMenu } from './GameMenu'
import { GameRankings } from './GameRankings'
import { ResultScreen } from './ResultScreen'

type Step =
  | { at: 'menu' }
  | { at: 'play'; run: Run }
  | { at: 'result'; entry: PlacedEntry }
  | { at: 'rankings'; entry?: PlacedEntry }

function newSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('')
}

/** A visit to one solo game: its menu, play, the result and the rankings. */
export function SoloScreen({ game, onExit }: { game: GameId; onExit: () => void }): ReactElement {
  const { rules } = SOLO_GAMES[game]
  const [step, setStep] = useState<Step>({ at: 'menu' })
  const [mode, setMode] = useState(() => lastMode(game))
  const best = useOwnerQuery('rankings.best', { game })

  const toMenu = (): void => setStep({ at: 'menu' })
  function start(inPlaceOf?: Run): void {
    if (inPlaceOf) abandon(rules, inPlaceOf)
    play(newRun(rules, mode, newSeed()))
  }
  function play(run: Run): void {
    rememberMode(game, run.mode)
    setMode(run.mode)
    // The menu stays up until the game's screen has loaded.
    startTransition(() => setStep({ at: 'play', run }))
  }

  switch (step.at) {
    case 'menu':
      return (
        <GameMenu
          {...{ game, mode, best, onExit }}
          onMode={setMode}
          onStart={start}
          onContinue={play}
          onRankings={() => setStep({ at: 'rankings' })}
        />
      )
    case 'play':
      return (
        <PlayScreen
          key={step.run.seed}
          game={game}
          run={step.run}
          best={best?.[mode]}
          onRestart={() => start(step.run)}
          onLeave={toMenu}
          onRanked={(entry) => setStep({ at: 'result', entry })}
        />
      )
    case 'result':
      return <ResultScreen entry={step.entry} onDone={() => setStep({ at: 'rankings', entry: step.entry })} />
    case 'rankings':
      return <GameRankings game={game} mode={mode} newEntry={step.entry} onAgain={() => start()} onBack={toMenu} />
  }
}
