import { Check, Pencil, Pointer } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchPlayer } from '../../../shared/games/holymoly/view'
import { play } from '../../stage/sound'
import { Ghost } from '../../ui/art/Ghost'
import { Unmasked } from './art'
import { drawerOf, type MatchProps } from './match'
import './Legend.css'

/** What a player is doing in this step, or what was done to them. */
function Mark({ match: { game }, id }: { match: MatchProps; id: string }): ReactElement | null {
  const { t } = useTranslation()
  const { phase } = game
  if (phase.name === 'result') {
    const count = phase.counts.find(({ playerId }) => playerId === id)?.votes ?? 0
    if (count === 0) return null
    return (
      <span
        className={`legend-mark ${phase.accusedIds.includes(id) ? 'legend-accused' : ''}`}
        role="img"
        aria-label={t('holymoly.vote.votes', { count })}
      >
        <Pointer aria-hidden />
        {count}
      </span>
    )
  }
  const isDone =
    (phase.name === 'talk' && phase.readyIds.includes(id)) || (phase.name === 'guess' && phase.sentIds.includes(id))
  const marks = [
    { isOn: drawerOf(game) === id, Icon: Pencil, label: t('holymoly.steps.draw') },
    { isOn: phase.name === 'vote' && phase.ballot?.playerId === id, Icon: Pointer, label: t('holymoly.vote.yours') },
    { isOn: isDone, Icon: Check, label: t('holymoly.guess.done') },
  ]
  const mark = marks.find(({ isOn }) => isOn)
  return mark ? (
    <span className="legend-mark" role="img" aria-label={mark.label}>
      <mark.Icon aria-hidden />
    </span>
  ) : null
}

interface LegendProps {
  match: MatchProps
  highlightId: string | null
  /** The host has told who the human is, but the show has not: nothing here may spoil it. */
  isInSuspense: boolean
  onPick: (id: string) => void
}

function Entry({
  match,
  player,
  highlightId,
  isInSuspense,
  onPick,
}: LegendProps & { player: MatchPlayer }): ReactElement {
  const { t } = useTranslation()
  const { game, youId, awayIds } = match
  const { id, name, colour, left, points } = player
  const unmasking = game.phase.name === 'result' ? game.phase.unmasking : null
  const gained = unmasking?.points[id] ?? 0
  const isRevealed = unmasking !== null && !isInSuspense
  const showsGain = isRevealed && gained > 0
  const absence = left ? t('results.left') : awayIds.includes(id) ? t('room.away') : null
  function pick(): void {
    play('press')
    onPick(id)
  }
  return (
    <button
      type="button"
      className={`legend-entry ${absence ? 'legend-absent' : ''} ${left ? 'legend-left' : ''} ${id === youId ? 'legend-you' : ''}`}
      aria-pressed={id === highlightId}
      onClick={pick}
    >
      {unmasking?.humanId === id && !isInSuspense ? (
        <Unmasked pyjamas={`var(--ink-${colour})`} isCaught={unmasking.caught} />
      ) : (
        <Ghost colour={colour} mood={absence ? 'sleepy' : 'boo'} />
      )}
      <span className="legend-name one-line">{name}</span>
      <small className="legend-note">{absence ?? (id === youId && t('room.you'))}</small>
      {points !== null && (showsGain || !isRevealed) && (
        <span
          className={`legend-points display ${showsGain ? 'legend-gain' : ''}`}
          role="img"
          aria-label={t('holymoly.end.points', { count: points - (isInSuspense ? gained : 0) })}
        >
          {showsGain ? `+${gained}` : points - gained}
        </span>
      )}
      <Mark match={match} id={id} />
    </button>
  )
}

/** Everyone, in drawing order. A name picks out that player's strokes, so colour is never the only evidence. */
export function Legend(props: LegendProps): ReactElement {
  const { t } = useTranslation()
  const { players } = props.match.game
  return (
    <ul className={`legend ${players.length > 6 ? 'legend-many' : ''}`} aria-label={t('holymoly.legend')}>
      {players.map((player) => (
        <li key={player.id}>
          <Entry player={player} {...props} />
        </li>
      ))}
    </ul>
  )
}
