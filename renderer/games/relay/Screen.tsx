import { Check, Dices, EyeOff } from 'lucide-react'
import { useState, useSyncExternalStore, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { WHOLE_KIT } from '../../../shared/drawing/ink'
import { MAX_SENTENCE_LENGTH } from '../../../shared/games/relay/spec'
import type { WorkView } from '../../../shared/games/relay/view'
import { Board } from '../../drawing/Canvas'
import { Picture } from '../../drawing/Picture'
import { usePen } from '../../drawing/Toolbar'
import { Coach } from '../../match/Coach'
import { AnswerForm, DoneButton, ReviewCover, useIsTimeUp, WorkersCover } from '../../match/Desk'
import { Legend } from '../../match/Legend'
import { MatchHeader } from '../../match/MatchHeader'
import { PauseCover, Studio } from '../../match/Studio'
import { Meaning } from '../../match/Word'
import { Button } from '../../ui/controls/Button'
import { Album } from './Album'
import type { ScreenProps } from './props'
import './Screen.css'

/** A class that waits for its teacher looks like a step in which nobody has a page. */
type Making = Omit<WorkView, 'name'> & { name: WorkView['name'] | 'review' }

interface SentenceProps {
  text: string
  /** The word to use, and its meaning. */
  word?: string | undefined
  meaning?: string | undefined
  suggestions: readonly string[]
  onSuggest: ((text: string) => void) | null
}

/** The whole sentence, of which a phone's field shows only the end. */
function SentenceCover({ text, word, meaning, suggestions, onSuggest }: SentenceProps): ReactElement {
  const { t } = useTranslation()
  const next = suggestions[(suggestions.indexOf(text) + 1) % suggestions.length]
  return (
    <div className="cover">
      {word !== undefined && (
        <h2>
          {t('relay.useWord', { word })}
          <Meaning text={meaning} />
        </h2>
      )}
      {text.trim() === '' ? (
        word === undefined && <h2>{t('relay.invent')}</h2>
      ) : (
        <bdi className="relay-sentence display">{text}</bdi>
      )}
      {onSuggest && next !== undefined && (
        <Button icon={Dices} onMouseDown={(event) => event.preventDefault()} onClick={() => onSuggest(next)}>
          {t(word === undefined ? 'relay.suggest' : 'relay.justTheWord')}
        </Button>
      )}
    </div>
  )
}

function Step({ phase, ...props }: ScreenProps & { phase: Making }): ReactElement {
  const { view, streams, youId, awayIds, countdown, isOnline, isCoached, send, frame } = props
  const { t } = useTranslation()
  const [{ sketch }, { turn, players, preset }, { isPaused }] = [streams, view, countdown]
  const { name, working, doneIds, prompt = null, suggestions = [], word, meaning } = phase
  const [text, setText] = useState(phase.answer ?? '')
  const [isDrawing, isWriting] = [working && name === 'draw', working && (name === 'write' || name === 'describe')]
  const isDone = doneIds.includes(youId)
  const pen = usePen(sketch, isDrawing ? youId : null, turn, WHOLE_KIT)
  const isLocked = useIsTimeUp(countdown) || isPaused || isDone
  const lastFrame = useSyncExternalStore(sketch.subscribe, () => (sketch.days.length > 1 ? sketch.days[0] : undefined))

  const task = name === 'draw' && prompt === null ? (preset === 'flipbook' ? 'flip' : 'copy') : name
  const desk = {
    turn,
    isDone,
    send,
    waitingFor: players.filter(({ id, left }) => !left && !doneIds.includes(id)).length,
  }
  const step = working && (
    <>
      {isCoached && <Coach text={t(`relay.coach.${task}`)} />}
      {isDrawing && <DoneButton {...desk} />}
      {isWriting && (
        <AnswerForm
          {...{ ...desk, text }}
          label={t(`relay.labels.${name === 'write' ? 'write' : 'describe'}`)}
          maxLength={MAX_SENTENCE_LENGTH}
          canSend={isOnline && !isPaused}
          onChange={setText}
        />
      )}
    </>
  )
  function cover(): ReactElement | false {
    if (isPaused) return <PauseCover>{frame.whilePaused}</PauseCover>
    if (name === 'review') return <ReviewCover />
    if (!working) return <WorkersCover title={t(`relay.watching.${name}`)} {...{ players, doneIds }} />
    if (name === 'write')
      return <SentenceCover {...{ text, word, meaning, suggestions }} onSuggest={isDone ? null : setText} />
    if (name === 'describe' && isDone)
      return (
        <div className="board-news">
          <bdi className="relay-bubble">{text}</bdi>
        </div>
      )
    return (
      isDrawing && preset === 'blind' && <EyeOff className="relay-blind" aria-label={t('relay.presets.blind.title')} />
    )
  }
  const done = { icon: Check, label: t('match.done'), tone: 'good' as const }
  return (
    <Studio
      {...{ turn, pen, step }}
      className={working ? 'studio-busy' : ''}
      isPaused={isLocked}
      cue={{ sound: working ? 'yourTurn' : 'step', needs: working && (isWriting ? 'keyboard' : 'screen') }}
      side={frame.side()}
    >
      <MatchHeader
        caption={t('relay.stepOf', { step: view.step, steps: view.steps })}
        title={t(working ? `relay.titles.${task}` : 'relay.name')}
        step={view}
        countdown={countdown}
        urgentSeconds={working && !isDone && name !== 'look' ? 8 : 0}
        controls={frame.controls}
      >
        {working && name !== 'write' && (
          <bdi className="subject-sentence">
            {prompt ?? t(`relay.subjects.${task === 'flip' || task === 'copy' || task === 'look' ? task : 'describe'}`)}
            <Meaning text={meaning} />
          </bdi>
        )}
      </MatchHeader>
      <Board
        sketch={sketch}
        pen={isLocked ? null : pen}
        artists={players}
        isBlind={isDrawing && preset === 'blind'}
        underlay={lastFrame && <Picture strokes={lastFrame} artists={players} label={t('relay.lastFrame')} />}
      >
        {cover()}
      </Board>
      <Legend
        entries={players.map((player) => ({ ...player, badge: doneIds.includes(player.id) ? done : undefined }))}
        {...{ youId, awayIds }}
      />
    </Studio>
  )
}

export default function Screen(props: ScreenProps): ReactElement | null {
  const { phase, turn } = props.view
  if (phase.name === 'over') return null
  if (phase.name === 'album') return <Album phase={phase} {...props} />
  return <Step key={turn} phase={{ doneIds: [], working: false, ...phase }} {...props} />
}
