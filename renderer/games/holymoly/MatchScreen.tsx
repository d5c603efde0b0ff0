import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Board } from '../../drawing/Canvas'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { RevealCover, RoleCover } from './covers'
import { GuessStep } from './GuessStep'
import { Guide, GuidePicker } from './Guides'
import { Header } from './Header'
import { Suspects } from './Suspects'
import { type MatchProps, type ScreenProps } from './match'
import { ResultStep } from './ResultStep'
import { DrawStep, Prompt, TalkStep, VoteStep } from './steps'
import { useCues, useReveal } from './useCues'
import { WordBar } from './WordBar'
import './MatchScreen.css'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import { usePen } from '../../drawing/Toolbar'
import { Coach } from '../../match/Coach'
import { PauseCover } from '../../match/Studio'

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
  const { t } = useTranslation()
  const { controls, whilePaused, side } = frame
  const { game } = view
  const { phase, turn } = game
  const { countdown, youId } = seat
  const isDrawing = phase.name === 'draw' && phase.drawerId === youId
  const pen = usePen(streams, isDrawing ? youId : null, turn, PRESETS[game.preset])
  const match = { ...seat, game, sketch: streams, pen }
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
      className={`screen match match-${phase.name} ${phase.name === 'result' ? 'screen-full' : isDrawing ? 'match-yours' : ''}`}
    >
      <Header match={match} controls={controls} />
      <WordBar game={game} />
      <Board sketch={streams} pen={countdown.isPaused ? null : pen} artists={game.players} highlightId={pickedId}>
        {guide && <Guide outline={guide} />}
        {countdown.isPaused && <PauseCover>{whilePaused}</PauseCover>}
        {!countdown.isPaused && phase.name === 'role' && <RoleCover key={turn} game={game} phase={phase} />}
        {!countdown.isPaused && phase.name === 'result' && <RevealCover game={game} result={phase} reveal={reveal} />}
      </Board>
      <Suspects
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
        ) : isCoached && game.card && phase.name !== 'over' ? (
          <Coach
            text={t(
              `holymoly.coach.${game.card.role}.${phase.name === 'handshake' || (phase.name === 'draw' && !isDrawing) ? 'watch' : phase.name}`,
            )}
          />
        ) : (
          side()
        )}
      </div>
    </main>
  )
}
