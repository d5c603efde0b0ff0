import type { TFunction } from 'i18next'
import { Check, Pencil, Pointer } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import { Legend, type Badge } from '../../match/Legend'
import { Unmasked } from './art'
import { drawerOf, type MatchProps } from './match'

function badgeOf(t: TFunction, game: HolyMolyView, id: string): Badge | undefined {
  const { phase } = game
  if (phase.name === 'result') {
    const count = phase.counts.find(({ playerId }) => playerId === id)?.votes ?? 0
    const tone = phase.accusedIds.includes(id) ? 'alert' : undefined
    return count > 0 ? { icon: Pointer, label: t('holymoly.vote.votes', { count }), count, tone } : undefined
  }
  if (drawerOf(game) === id) return { icon: Pencil, label: t('holymoly.steps.draw') }
  if (phase.name === 'vote' && phase.ballot?.playerId === id) return { icon: Pointer, label: t('holymoly.vote.yours') }
  const isDone =
    (phase.name === 'talk' && phase.readyIds.includes(id)) || (phase.name === 'guess' && phase.sentIds.includes(id))
  return isDone ? { icon: Check, label: t('match.done') } : undefined
}

interface SuspectsProps {
  match: MatchProps
  highlightId: string | null
  /** The host has told who the human is, but the show has not: nothing here may spoil it. */
  isInSuspense: boolean
  onPick: (id: string) => void
}

/** Everyone, in drawing order. A name picks out that player's strokes, so colour is never the only evidence. */
export function Suspects({ match, highlightId, isInSuspense, onPick }: SuspectsProps): ReactElement {
  const { t } = useTranslation()
  const { game, youId, awayIds } = match
  const unmasking = game.phase.name === 'result' ? game.phase.unmasking : null
  const entries = game.players.map(({ points, ...player }) => {
    const entry = { ...player, badge: badgeOf(t, game, player.id) }
    const gain = unmasking?.points[player.id] ?? 0
    if (!unmasking || isInSuspense) return { ...entry, points: points && points - gain }
    const portrait = <Unmasked pyjamas={`var(--ink-${player.colour})`} isCaught={unmasking.caught} />
    return { ...entry, gain, points, ...(unmasking.humanId === player.id && { portrait }) }
  })
  return <Legend {...{ entries, youId, awayIds }} label={t('holymoly.legend')} picking={{ id: highlightId, onPick }} />
}
