import { ArrowBigDown, ArrowBigLeft, ArrowBigRight, ArrowBigUp, Flag, Lightbulb, Undo2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { rankOf } from '../../../shared/games/2048/lines'
import { bestTile, goalOf, hasWon, type State2048 } from '../../../shared/games/2048/state'
import { DIRECTIONS } from '../../../shared/grid'
import { useFeedEvents, useReading } from '../../stage/feed'
import { Gauge } from '../../stage/Gauge'
import { Button } from '../../ui/controls/Button'
import { ConfirmButton } from '../../ui/dialogs/Dialog'
import type { BoardInput, Feed2048 } from './input'
import { Tile } from './Tile'
import './hud.css'

const ARROWS = { up: ArrowBigUp, down: ArrowBigDown, left: ArrowBigLeft, right: ArrowBigRight }

const towardsGoal = (state: State2048): number => rankOf(bestTile(state)) / rankOf(goalOf(state))

export interface PanelProps {
  feed: Feed2048
  input: BoardInput
  takesInput: boolean
}

/** The last move's points, which float off the score. */
export function Gain({ feed }: { feed: Feed2048 }): ReactElement | null {
  const [gain, setGain] = useState<{ points: number; move: number } | null>(null)
  useFeedEvents(feed, (event) => {
    if (event.type === 'slid' && event.points > 0) setGain({ points: event.points, move: feed.state.moves })
  })
  if (!gain) return null
  return (
    <span key={gain.move} className="g2048-gain display" aria-hidden onAnimationEnd={() => setGain(null)}>
      +{gain.points}
    </span>
  )
}

export function Goal({ feed, takesInput }: PanelProps): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: '2048' })
  const tile = useReading(feed, () => bestTile(feed.state))
  const moves = useReading(feed, () => feed.state.moves)
  const isWon = useReading(feed, () => hasWon(feed.state))
  const question = { title: t('retireTitle'), text: t('retireText'), action: t('retire') }
  return (
    <section className="g2048-goal card">
      <span key={tile} className="g2048-best">
        <Tile value={tile} />
      </span>
      <p>
        <span className="display">{isWon ? t('youWin') : t('goal', { goal: goalOf(feed.state) })}</span>
        <span className="quiet">{t('moves', { count: moves })}</span>
      </p>
      {isWon && takesInput ? (
        <ConfirmButton icon={Flag} {...question} onConfirm={() => feed.act({ type: 'retire' })}>
          {t('retire')}
        </ConfirmButton>
      ) : (
        <Gauge feed={feed} read={towardsGoal} />
      )}
    </section>
  )
}

export function Pad({ feed, input, takesInput }: PanelProps): ReactElement {
  const { t } = useTranslation()
  const hint = useReading(feed, () => feed.state.hint ?? '')
  return (
    <div className="g2048-pad">
      {DIRECTIONS.map((to) => (
        <Button
          key={to}
          look={to === hint ? 'go' : 'plain'}
          style={{ gridArea: to }}
          icon={ARROWS[to]}
          label={t(`2048.directions.${to}`)}
          disabled={!takesInput}
          onClick={() => input.slide(to)}
        />
      ))}
    </div>
  )
}

export function Assists(props: PanelProps & { onTakeBack?: () => void }): ReactElement {
  const { feed, input, takesInput, onTakeBack } = props
  const { t } = useTranslation(undefined, { keyPrefix: '2048' })
  const canUndo = useReading(feed, () => feed.state.earlier.length > 0)
  const isAssisted = useReading(feed, () => feed.state.isAssisted)
  return (
    <div className="g2048-assists">
      {/* Not `disabled` when there is nothing left to undo, which would drop the keyboard's focus. */}
      <Button
        icon={Undo2}
        disabled={!takesInput && !onTakeBack}
        aria-disabled={!canUndo}
        onClick={onTakeBack ?? (() => input.undo())}
      >
        {t('undo')}
      </Button>
      <Button icon={Lightbulb} disabled={!takesInput} onClick={() => void input.hint()}>
        {t('hint')}
      </Button>
      <p className={isAssisted ? 'tag' : 'quiet'}>
        {isAssisted ? t('assisted') : (takesInput || onTakeBack) && t('assistsNote')}
      </p>
    </div>
  )
}

/** At the wall that the hint says to slide towards. */
export function HintArrow({ feed }: { feed: Feed2048 }): ReactElement {
  const { t } = useTranslation()
  const to = useReading(feed, () => feed.state.hint ?? '')
  const Arrow = to === '' ? null : ARROWS[to]
  return (
    <div className="g2048-hint" data-to={to} role="status">
      {Arrow && <Arrow aria-hidden />}
      {to !== '' && <span className="unseen">{t('2048.hinted', { to: t(`2048.directions.${to}`) })}</span>}
    </div>
  )
}
