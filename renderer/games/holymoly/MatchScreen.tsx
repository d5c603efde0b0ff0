import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useJustChanged } from '../../ui/useJustChanged'
import { Board } from './Board'
import { PauseCover, RevealCover, RoleCover } from './covers'
import { GuessStep } from './GuessStep'
import { Guide, GuidePicker } from './Guides'
import { Header } from './Header'
import { Legend } from './Legend'
import { ResultStep } from './ResultStep'
import { DrawStep, Prompt, TalkStep, VoteStep } from './steps'
import { isYourTurn, type Table } from './table'
import { useCues } from './useCues'
import { useReveal } from './useReveal'
import { WordBar } from './WordBar'
import './MatchScreen.css'

interface MatchScreenProps extends Table {
  /** The room's own parts: its buttons, what it says in a pause, and its chat or QR code. */
  controls: ReactNode
  whilePaused: ReactNode
  side: ReactNode
}

function Step({
  table,
  pickedId,
  isInSuspense,
}: {
  table: Table
  pickedId: string | null
  isInSuspense: boolean
}): ReactElement | null {
  const { t } = useTranslation()
  const { phase, card } = table.game
  switch (phase.name) {
    case 'role':
      return card && <Prompt text={t('holymoly.draw.next')} />
    case 'handshake':
    case 'draw':
      return <DrawStep table={table} />
    case 'talk':
      return <TalkStep table={table} phase={phase} />
    case 'vote':
      return <VoteStep table={table} phase={phase} pickedId={pickedId} />
    case 'guess':
      return <GuessStep table={table} phase={phase} />
    case 'result':
      return <ResultStep table={table} phase={phase} isInSuspense={isInSuspense} />
    case 'over':
      return null
  }
}

/** One screen for seats and watchers, and one layout for every step, so the picture stays put. */
export default function MatchScreen({ controls, whilePaused, side, ...table }: MatchScreenProps): ReactElement {
  const { game, countdown } = table
  const { phase, turn } = game
  const reveal = useReveal(table)
  const isInSuspense = reveal === 'suspense'
  const isNewStep = useJustChanged(turn)
  useCues(table, reveal)

  // A pick lasts one step, so that nobody starts their turn on a faded picture.
  const [pick, setPick] = useState<{ id: string; turn: number } | null>(null)
  const pickedId = pick?.turn === turn ? pick.id : null

  // The choice of guide lasts the day.
  const [traced, setTraced] = useState<{ index: number; day: number } | null>(null)
  const guides = (phase.name === 'draw' && phase.guides) || []
  const guideIndex = traced?.day === game.day ? traced.index : undefined
  const guide = guides[guideIndex ?? -1]

  return (
    <main className={`screen match match-${phase.name} ${isYourTurn(table) ? 'match-yours' : ''}`}>
      <Header table={table} controls={controls} />
      <WordBar game={game} />
      <Board table={table} highlightId={pickedId}>
        {guide && <Guide outline={guide} />}
        {countdown.isPaused && <PauseCover>{whilePaused}</PauseCover>}
        {!countdown.isPaused && phase.name === 'role' && <RoleCover key={turn} game={game} phase={phase} />}
        {!countdown.isPaused && phase.name === 'result' && <RevealCover game={game} result={phase} reveal={reveal} />}
      </Board>
      <Legend
        table={table}
        highlightId={pickedId}
        isInSuspense={isInSuspense}
        onPick={(id) => setPick(id === pickedId ? null : { id, turn })}
      />
      <div className={isNewStep ? 'match-step untouchable' : 'match-step'}>
        <Step table={table} pickedId={pickedId} isInSuspense={isInSuspense} />
      </div>
      <div className="match-side">
        {guides.length > 0 ? (
          <GuidePicker guides={guides} picked={guideIndex} onPick={(index) => setTraced({ index, day: game.day })} />
        ) : (
          side
        )}
      </div>
    </main>
  )
}
