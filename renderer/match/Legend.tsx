import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ShownPlayer } from '../../shared/party/players'
import { withPress } from '../stage/sound'
import { Avatar } from '../ui/art/Avatar'
import { useCounted, useOvertaking } from '../ui/scores/motion'
import './Legend.css'

/** What a player is doing in this step, or what was done to them. */
export interface Badge {
  icon: LucideIcon
  label: string
  count?: number
  tone?: 'good' | 'alert'
}

export interface LegendEntry extends ShownPlayer {
  points?: number | null
  /** Just won. On a phone it shows in place of the points. */
  gain?: number
  badge?: Badge | undefined
  /** In place of their ghost. */
  portrait?: ReactNode
  /** Goes before their name. */
  emblem?: ReactNode
}

interface LegendProps {
  entries: readonly LegendEntry[]
  label?: string
  youId: string
  awayIds: readonly string[]
  /** For a game where a name can be picked. */
  picking?: { id: string | null; onPick: (id: string) => void }
}

const MOODS = { good: 'happy', alert: 'worried', plain: 'boo' } as const

function Entry({ entry, youId, awayIds, picking }: LegendProps & { entry: LegendEntry }): ReactElement {
  const { t } = useTranslation()
  const { id, name, left, points = null, gain = 0, badge, portrait, emblem } = entry
  const absence = left ? t('results.left') : awayIds.includes(id) ? t('room.away') : null
  const counted = useCounted(points ?? 0)
  const Box = picking ? 'button' : 'div'
  return (
    <Box
      className={`legend-entry ${absence ? 'legend-absent' : ''} ${left ? 'legend-left' : ''} ${id === youId ? 'legend-you' : ''}`}
      {...(picking && { 'aria-pressed': id === picking.id, onClick: withPress(() => picking.onPick(id)) })}
    >
      {portrait ?? <Avatar of={entry} mood={absence ? 'sleepy' : gain > 0 ? 'happy' : MOODS[badge?.tone ?? 'plain']} />}
      <span className="legend-name one-line">
        {emblem}
        {name}
      </span>
      <small className="legend-note">{absence ?? (id === youId && t('room.you'))}</small>
      {gain > 0 && <span className="legend-points legend-gain display">+{gain}</span>}
      {points !== null && (
        <span className="legend-points display" role="img" aria-label={t('match.points', { count: points })}>
          {counted}
        </span>
      )}
      {badge && (
        <span className={`legend-mark legend-${badge.tone ?? 'plain'}`} role="img" aria-label={badge.label}>
          <badge.icon aria-hidden />
          {badge.count}
        </span>
      )}
    </Box>
  )
}

/** Everyone in a match. */
export function Legend(props: LegendProps): ReactElement {
  const { t } = useTranslation()
  const { entries, label = t('room.players'), picking } = props
  const list = useOvertaking<HTMLUListElement>(entries.map(({ id }) => id))
  return (
    <ul
      ref={list}
      className={`legend ${entries.length > 6 ? 'legend-many' : ''}`}
      aria-label={label}
      tabIndex={picking ? undefined : 0}
    >
      {entries.map((entry) => (
        <li key={entry.id}>
          <Entry entry={entry} {...props} />
        </li>
      ))}
    </ul>
  )
}
