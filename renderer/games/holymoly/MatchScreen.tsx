import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { Board } from './Board'
import { Coach } from './Coach'
import { PauseCover, RevealCover, RoleCover } from './covers'
import { GuessStep } from './GuessStep'
import { Guide, GuidePicker } from './Guides'
import { Header } from './Header'
import { Legend } from './Legend'
import { isYourTurn, type MatchProps, type ScreenProps } from './match'
import { ResultStep } from './ResultStep'
import { DrawStep, Prompt, TalkStep, VoteStep } from './steps'
import { useCues, useReveal } from './useCues'
import { WordBar } from './WordBar'
import './MatchScreen.css'

function Step({
  match,
  pickedId,
  isInSuspense,
}: {
  match: MatchProps
  pickedId: string | null
  isInSuspense: boolean
}): ReactElement | null {
  const { t } = useTranslation()
  const { phase, card } = match.game
  switch (phase.name) {
    case 'role':
      return card && <Prompt text={t('holymoly.draw.next')} />
    case 'handshake':
    case 'draw':
      return <DrawStep match={match} />
    case 'talk':
      return <TalkStep match={match} phase={phase} />
    case 'vote':
      return <VoteStep match={match} phase={phase} pickedId={pickedId} />
    case 'guess':
      return <GuessStep match={match} phase={phase} />
    case 'result':
      return <ResultStep match={match} phase={phase} isInSuspense={isInSuspense} />
    case 'over':
      return null
  }
}

/** One screen for seats and watchers, and one layout for every step, so the picture stays put. */
export default function MatchScreen({ view, streams, frame, isCoached, ...seat }: ScreenProps): ReactElement {
  const { controls, whilePaused, side } = frame
  const match = { ...seat, game: view.game, sketch: streams }
  const { game, countdown } = match
  const { phase, turn } = game
  const reveal = useReveal(match)
  const isInSuspense = reveal === 'suspense'
  const isNewStep = useJustChanged(turn)
  useCues(match, reveal)

  // A pick lasts one step, so that nobody starts their turn on a faded picture.
  const [pick, setPick] = useState<{ id: string; turn: number } | null>(null)
  const pickedId = pick?.turn === turn ? pick.id : null

  // The choice of guide lasts the day.
  const [traced, setTraced] = useState<{ index: number; day: number } | null>(null)
  const guides = (phase.name === 'draw' && phase.guides) || []
  const guideIndex = traced?.day === game.day ? traced.index : undefined
  const guide = guides[guideIndex ?? -1]

  return (
    <main
      className={`screen match match-${phase.name} ${phase.name === 'result' ? 'screen-full' : isYourTurn(match) ? 'match-yours' : ''}`}
    >
      <Header match={match} controls={controls} />
      <WordBar game={game} />
      <Board match={match} highlightId={pickedId}>
        {guide && <Guide outline={guide} />}
        {countdown.isPaused && <PauseCover>{whilePaused}</PauseCover>}
        {!countdown.isPaused && phase.name === 'role' && <RoleCover key={turn} game={game} phase={phase} />}
        {!countdown.isPaused && phase.name === 'result' && <RevealCover game={game} result={phase} reveal={reveal} />}
      </Board>
      <Legend
        match={match}
        highlightId={pickedId}
        isInSuspense={isInSuspense}
        onPick={(id) => setPick(id === pickedId ? null : { id, turn })}
      />
      <div className={isNewStep ? 'match-step untouchable' : 'match-step'}>
        <Step match={match} pickedId={pickedId} isInSuspense={isInSuspense} />
      </div>
      <div className="match-side">
        {guides.length > 0 ? (
          <GuidePicker guides={guides} picked={guideIndex} onPick={(index) => setTraced({ index, day: game.day })} />
        ) : isCoached ? (
          <Coach game={game} youId={seat.youId} />
        ) : (
          side
        )}
      </div>
    </main>
  )
}
