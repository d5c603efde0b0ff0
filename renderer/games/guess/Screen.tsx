import type { TFunction } from 'i18next'
import { Check, Pencil } from 'lucide-react'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { WHOLE_KIT } from '../../../shared/drawing/ink'
import type { Sketch } from '../../../shared/drawing/sketch'
import type { GuessPayloads } from '../../../shared/games/guess/wire'
import type { GuessView, PhaseView } from '../../../shared/games/guess/view'
import { Board } from '../../drawing/Canvas'
import { usePen } from '../../drawing/Toolbar'
import { Coach } from '../../match/Coach'
import { Legend, type LegendEntry } from '../../match/Legend'
import { MatchHeader } from '../../match/MatchHeader'
import { PauseCover, Studio } from '../../match/Studio'
import { Meaning, Revealed } from '../../match/Word'
import type { MatchScreenProps } from '../../party/contract'
import { playRising } from '../../stage/sound'
import { Blanks, ChooseCover, Guesses, News, Taps } from './parts'
import { Emblem, teamOf, TeamScores } from './Teams'
import './Screen.css'

export type ScreenProps = MatchScreenProps<GuessView, Sketch, GuessPayloads>
type Running = Exclude<PhaseView, { name: 'over' }>

const URGENT_SECONDS = { choose: 3, draw: 8, reveal: 0 }

/** Best first. */
function entriesOf(t: TFunction, { players, scores, teams }: GuessView, phase: Running): LegendEntry[] {
  const solved = phase.name === 'choose' ? [] : phase.solved
  return players
    .map(({ id, ...player }) => ({
      ...{ id, ...player, points: scores.find((score) => score.id === id)?.points ?? 0 },
      ...(phase.name === 'reveal' && { gain: phase.gains[id] ?? 0 }),
      ...(id === phase.drawerId && { badge: { icon: Pencil, label: t('guess.steps.draw') } }),
      ...(solved.includes(id) && { badge: { icon: Check, label: t('guess.gotIt'), tone: 'good' as const } }),
      ...(teams && { emblem: <Emblem team={teamOf(teams, id)} /> }),
    }))
    .sort((a, b) => Number(a.left) - Number(b.left) || b.points - a.points)
}

/** What this viewer has to do with the step. It names the title, and the coach's advice. */
function partOf(
  phase: Running,
  youId: string,
): 'choose' | 'choosing' | 'draw' | 'guess' | 'tap' | 'solved' | 'drawing' | 'reveal' {
  if (phase.name === 'reveal') return 'reveal'
  if (phase.drawerId === youId) return phase.name
  if (phase.name === 'choose') return 'choosing'
  if (phase.guessing) return phase.choices ? 'tap' : 'guess'
  return phase.solved.includes(youId) ? 'solved' : 'drawing'
}

function subjectOf(t: TFunction, phase: Running): ReactNode {
  if (phase.name === 'choose') return <span className="subject-unknown">? ? ?</span>
  if (phase.word !== undefined)
    return (
      <div key={phase.name} className={`subject-${phase.name}`}>
        {phase.name === 'reveal' ? (
          <Revealed word={phase.revealed} />
        ) : (
          <>
            <bdi>{phase.word}</bdi>
            <Meaning text={phase.meaning} />
          </>
        )}
      </div>
    )
  return phase.name === 'draw' && phase.blanks !== '' ? <Blanks blanks={phase.blanks} /> : t('guess.what')
}

function Turn({ phase, ...props }: ScreenProps & { phase: Running }): ReactElement {
  const { view, streams: sketch, youId, awayIds, countdown, isCoached, send, frame } = props
  const { t } = useTranslation()
  const { turn, players, teams, round, rounds } = view
  const { isPaused } = countdown
  const part = partOf(phase, youId)
  const isDrawer = part === 'choose' || part === 'draw'
  const pen = usePen(sketch, part === 'draw' ? youId : null, turn, WHOLE_KIT)
  const drawer = players.find(({ id }) => id === phase.drawerId)
  const drawing = phase.name === 'draw' ? phase : null
  const choose = (index: number): void => void send('choose', { turn, index })

  const solvedCount = drawing?.solved.length ?? 0
  useEffect(() => {
    if (solvedCount > 0) playRising('sparkle', solvedCount - 1)
  }, [solvedCount])

  const isLate = part === 'drawing' && !drawing?.choices && players.some(({ id }) => id === youId)
  const step = (teams ?? drawing?.choices ?? (isCoached || isLate)) && (
    <>
      {teams && <TeamScores {...{ teams, youId }} />}
      {isCoached && <Coach text={t(`guess.coach.${part}`)} />}
      {isLate && <p className="studio-note">{t('guess.late')}</p>}
      {drawing?.choices && <Taps phase={drawing} onChoose={choose} />}
    </>
  )
  const side = (
    <>
      {drawing?.guesses && <Guesses guesses={drawing.guesses} players={players} />}
      {frame.side(part === 'guess' ? t('guess.prompt') : undefined)}
    </>
  )
  const sound = part === 'choose' ? 'yourTurn' : phase.name === 'reveal' && phase.solved.length > 0 ? 'caught' : 'step'
  return (
    <Studio
      {...{ turn, pen, isPaused, step, side }}
      className={drawing?.choices ? 'studio-busy' : `guess-${phase.name}`}
      cue={{ sound, needs: (isDrawer || part === 'tap') && 'screen' }}
    >
      <MatchHeader
        caption={t('cup.roundOf', { round, rounds })}
        title={
          part === 'draw' && solvedCount > 0
            ? t('guess.solvedCount', { count: solvedCount })
            : t(`guess.titles.${part}`, { name: drawer?.name })
        }
        step={view}
        countdown={countdown}
        urgentSeconds={isDrawer || phase.name === 'draw' ? URGENT_SECONDS[phase.name] : 0}
        controls={frame.controls}
      >
        {subjectOf(t, phase)}
      </MatchHeader>
      <Board sketch={sketch} pen={isPaused ? null : pen} artists={players}>
        {isPaused ? (
          <PauseCover>{frame.whilePaused}</PauseCover>
        ) : phase.name === 'choose' ? (
          <ChooseCover {...{ phase, drawer }} onChoose={choose} />
        ) : (
          <News {...{ phase, players }} />
        )}
      </Board>
      <Legend entries={entriesOf(t, view, phase)} {...{ youId, awayIds }} />
    </Studio>
  )
}

export default function Screen(props: ScreenProps): ReactElement | null {
  const { phase } = props.view
  return phase.name === 'over' ? null : <Turn phase={phase} {...props} />
}
