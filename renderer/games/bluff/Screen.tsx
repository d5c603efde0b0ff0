import { Check, ChevronRight, Palette } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { WHOLE_KIT } from '../../../shared/drawing/ink'
import type { Sketch } from '../../../shared/drawing/sketch'
import type { BluffPayloads } from '../../../shared/games/bluff/wire'
import type { BluffView, PhaseView } from '../../../shared/games/bluff/view'
import { MAX_ANSWER_LENGTH } from '../../../shared/protocol/limits'
import { Board } from '../../drawing/Canvas'
import { usePen } from '../../drawing/Toolbar'
import { Coach } from '../../match/Coach'
import { AnswerForm, DoneButton, ReviewCover, useIsTimeUp, WorkersCover } from '../../match/Desk'
import { HideButton } from '../../match/HideButton'
import { Legend, type LegendEntry } from '../../match/Legend'
import { MatchHeader } from '../../match/MatchHeader'
import { PauseCover, Studio } from '../../match/Studio'
import { Meaning } from '../../match/Word'
import type { MatchScreenProps } from '../../party/contract'
import { useCountdown } from '../../stage/countdown'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { Choices, Verdicts } from './Titles'
import './Screen.css'

export type ScreenProps = MatchScreenProps<BluffView, Sketch, BluffPayloads>
type Running = Exclude<PhaseView, { name: 'over' }>

/** The share of a reveal's time that has gone when the truth comes. */
const TRUTH_AT = 0.68

/** What this viewer has to do with the step. It names the title, and the coach's advice. */
function partOf(phase: Running, youId: string): Running['name'] | 'drawing' | 'titling' | 'choosing' | 'yours' {
  if (phase.name === 'draw') return phase.prompt === undefined ? 'drawing' : 'draw'
  if (phase.name === 'review' || phase.name === 'reveal') return phase.name
  if (phase.artistId === youId) return 'yours'
  if (phase.name === 'title') return phase.answer === undefined ? 'titling' : 'title'
  return phase.choosing ? 'choose' : 'choosing'
}

function Step({ phase, ...props }: ScreenProps & { phase: Running }): ReactElement {
  const {
    view,
    streams: sketch,
    youId,
    awayIds,
    countdown,
    isOnline,
    isCoached,
    canLead,
    isTv,
    send,
    onHide,
    frame,
  } = props
  const { t } = useTranslation()
  const [{ turn, players, scores, durationMs, round, rounds, picture, pictures }, { isPaused }] = [view, countdown]
  const part = partOf(phase, youId)
  const [text, setText] = useState((phase.name === 'title' && phase.answer) || '')
  const doneIds = 'doneIds' in phase ? phase.doneIds : []
  const artistId = 'artistId' in phase ? phase.artistId : null
  const artist = players.find(({ id }) => id === artistId)
  const isDone = doneIds.includes(youId)
  const pen = usePen(sketch, part === 'draw' ? youId : null, turn, WHOLE_KIT)
  const isLocked = useIsTimeUp(countdown) || isPaused || isDone

  // Every screen stages the reveal by the same clock.
  const reveal = phase.name === 'reveal' ? phase : null
  const fakeCount = reveal?.fakes.length ?? 0
  const shownCount = useCountdown(countdown, (ms) =>
    reveal ? 1 + Math.min(fakeCount, Math.max(0, Math.floor(((1 - ms / durationMs) / TRUTH_AT) * fakeCount))) : 0,
  )
  const isTruthOut = shownCount > fakeCount
  useEffect(() => {
    if (shownCount > 0) play(isTruthOut ? 'caught' : 'pop')
  }, [shownCount, isTruthOut])

  const entries = players.map(({ id, ...player }): LegendEntry => {
    const [total, gain] = [scores.find((score) => score.id === id)?.points ?? 0, reveal?.gains[id] ?? 0]
    return {
      ...{ id, ...player, ...(isTruthOut ? { points: total, gain } : { points: total - gain }) },
      ...(id === artistId && { badge: { icon: Palette, label: t('bluff.artist') } }),
      ...(doneIds.includes(id) && { badge: { icon: Check, label: t('match.done'), tone: 'good' } }),
    }
  })
  const waitingFor = players.filter(({ id, left }) => !left && id !== artistId && !doneIds.includes(id)).length
  const desk = { turn, isDone, send, waitingFor }
  const isAudience = !isTv && !players.some(({ id }) => id === youId)
  const step = (
    <>
      {isCoached && part !== 'reveal' && part !== 'choose' && (
        <Coach text={t(`bluff.coach.${part === 'draw' || part === 'title' ? part : 'wait'}`)} />
      )}
      {isAudience && !reveal && phase.name !== 'choose' && <p className="studio-note">{t('bluff.inAudience')}</p>}
      {part === 'draw' && <DoneButton {...desk} />}
      {part === 'title' && (
        <AnswerForm
          {...{ ...desk, text }}
          label={t('bluff.label')}
          maxLength={MAX_ANSWER_LENGTH}
          canSend={isOnline && !isPaused}
          onChange={setText}
        />
      )}
      {phase.name === 'choose' && !isPaused && (
        <Choices {...{ phase, onHide }} onChoose={(index) => void send('choose', { turn, index })} />
      )}
      {reveal && <Verdicts {...reveal} {...{ players, shownCount, onHide }} />}
      {reveal && canLead && (
        <Button
          className="bluff-next"
          icon={ChevronRight}
          disabled={!isTruthOut}
          onClick={() => void send('end turn', { turn }, { quiet: true })}
        >
          {t('match.next')}
        </Button>
      )}
    </>
  )
  const prompt = phase.name === 'review' || reveal ? undefined : phase.prompt
  const subject = prompt ?? (phase.name === 'title' && (isDone ? text : t('bluff.whatIsIt')))
  const isAsked = part === 'draw' || part === 'title' || part === 'choose'
  const isListing = phase.name === 'choose' || reveal !== null
  return (
    <Studio
      {...{ turn, pen, step }}
      className={`${isAsked || isListing ? 'studio-busy' : ''} ${isListing ? 'bluff-listing' : ''}`}
      isPaused={isLocked}
      cue={{
        sound: reveal ? null : isAsked ? 'yourTurn' : 'step',
        needs: isAsked && (part === 'title' ? 'keyboard' : 'screen'),
      }}
      side={frame.side()}
    >
      <MatchHeader
        caption={
          artist ? t('bluff.pictureBy', { picture, pictures, name: artist.name }) : t('cup.roundOf', { round, rounds })
        }
        title={t(`bluff.titles.${part}`)}
        step={view}
        countdown={countdown}
        urgentSeconds={isAsked && !isDone ? 8 : 0}
        controls={frame.controls}
      >
        {subject && (
          <bdi className="subject-sentence">
            {subject}
            {phase.name === 'draw' && <Meaning text={phase.meaning} />}
          </bdi>
        )}
      </MatchHeader>
      <Board sketch={sketch} pen={isLocked ? null : pen} artists={players}>
        {'drawingId' in phase && <HideButton look="plain" workId={phase.drawingId} onHide={onHide} />}
        {part === 'drawing' && <WorkersCover title={t('bluff.everyoneDraws')} {...{ players, doneIds }} />}
        {part === 'review' && <ReviewCover />}
        {isPaused && <PauseCover>{frame.whilePaused}</PauseCover>}
      </Board>
      <Legend entries={entries.sort((a, b) => (b.points ?? 0) - (a.points ?? 0))} {...{ youId, awayIds }} />
    </Studio>
  )
}

export default function Screen(props: ScreenProps): ReactElement | null {
  const { phase, turn } = props.view
  return phase.name === 'over' ? null : <Step key={turn} phase={phase} {...props} />
}
