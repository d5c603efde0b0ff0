import { Check, Droplet, Pointer, Undo2 } from 'lucide-react'
import { useSyncExternalStore, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { spentIn } from '../../../shared/drawing/ink'
import { PEN_WIDTH } from '../../../shared/drawing/marks'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import type { PhaseView } from '../../../shared/games/holymoly/view'
import { Button } from '../../ui/controls/Button'
import { drawerOf, isYourTurn, playerCount, type MatchProps } from './match'

export type StepProps<Name extends PhaseView['name']> = { match: MatchProps; phase: Extract<PhaseView, { name: Name }> }

/** What there is to do when there is nothing to press. */
export function Prompt({ text, count }: { text: string; count?: string }): ReactElement {
  return (
    <p className="prompt">
      {text}
      {count && <b> {count}</b>}
    </p>
  )
}

export function DrawStep({ match }: { match: MatchProps }): ReactElement {
  const { t } = useTranslation()
  const { game, sketch, pen, send, countdown } = match
  const { turn } = game
  const { inkBudget, canUndo, canHurry } = PRESETS[game.preset]
  const inkSpent = useSyncExternalStore(sketch.subscribe, () => spentIn(sketch.marks, turn).ink)
  const colour = game.players.find((player) => player.id === drawerOf(game))?.colour ?? 'grey'
  const isYours = isYourTurn(match)

  if (inkBudget === null)
    return (
      <Prompt text={t(isYours ? 'holymoly.draw.go' : game.card ? 'holymoly.draw.next' : 'holymoly.draw.watching')} />
    )
  // Less than a dot's worth cannot be drawn.
  const percent = inkBudget - inkSpent < PEN_WIDTH ? 0 : Math.ceil((1 - inkSpent / inkBudget) * 100)
  return (
    <div className="step-row">
      <div className="ink-gauge grow" role="meter" aria-label={t('holymoly.draw.ink')} aria-valuenow={percent}>
        <Droplet aria-hidden />
        <div className="grow">
          <span className="quiet">{percent === 0 ? t('refusals.outOfInk') : t('holymoly.draw.ink')}</span>
          <div className="meter">
            <i key={turn} style={{ transform: `translateX(${percent - 100}%)`, background: `var(--ink-${colour})` }} />
          </div>
        </div>
      </div>
      {isYours && canUndo && (
        <Button
          icon={Undo2}
          label={t('holymoly.draw.undo')}
          disabled={inkSpent === 0 || countdown.isPaused}
          onClick={() => pen?.undo()}
        />
      )}
      {isYours && canHurry && (
        <Button
          look="go"
          disabled={countdown.isPaused}
          onClick={() => void send('end turn', { turn }, { quiet: true })}
        >
          {t('match.done')}
        </Button>
      )}
    </div>
  )
}

export function TalkStep({ match: { game, youId, send }, phase }: StepProps<'talk'>): ReactElement {
  const { t } = useTranslation()
  const count = t('holymoly.talk.count', { count: phase.readyIds.length, total: playerCount(game) })
  if (!PRESETS[game.preset].canHurry) return <Prompt text={t('holymoly.talk.prompt')} />
  if (!game.card || phase.readyIds.includes(youId)) return <Prompt text={t('holymoly.talk.prompt')} count={count} />
  return (
    <div className="step-row">
      <Prompt text={t('holymoly.talk.prompt')} />
      <Button look="go" onClick={() => void send('end talk', { turn: game.turn })}>
        {t('holymoly.talk.ready')}
      </Button>
    </div>
  )
}

/** Picking a name only shows that player's strokes, so that looking costs no vote. The button casts it. */
export function VoteStep({
  match: { game, youId, send },
  phase,
  pickedId,
}: StepProps<'vote'> & { pickedId: string | null }): ReactElement {
  const { t } = useTranslation()
  const count = t('holymoly.vote.count', { count: phase.cast, total: playerCount(game) })
  if (!game.card) return <Prompt text={t('holymoly.titles.talk')} count={count} />

  const vote = (playerId: string | null): void => void send('vote', { turn: game.turn, playerId })
  const candidates = game.players.filter((player) => player.id !== youId && !player.left)
  const voted = candidates.find((player) => player.id === phase.ballot?.playerId)
  const picked = candidates.find((player) => player.id === pickedId && player !== voted)
  const hasAbstained = phase.ballot?.playerId === null
  return (
    <>
      <p className="step-caption quiet" role="status">
        {count}
      </p>
      <div className="step-row">
        {picked ? (
          <Button key={picked.id} look="go" className="grow step-urge" icon={Pointer} onClick={() => vote(picked.id)}>
            {t('holymoly.vote.confirm', { name: picked.name })}
          </Button>
        ) : (
          <Button className="grow" icon={voted && Check} disabled>
            {voted ? t('holymoly.vote.done', { name: voted.name }) : t('holymoly.vote.prompt')}
          </Button>
        )}
        <Button disabled={hasAbstained} onClick={() => vote(null)}>
          {t(hasAbstained ? 'holymoly.vote.abstained' : 'holymoly.vote.abstain')}
        </Button>
      </div>
    </>
  )
}
