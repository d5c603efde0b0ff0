import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE, PEN_WIDTH, type Stroke } from '../../../shared/games/holymoly/ink'
import type { Seat } from '../../../shared/party/match'
import { FADED, strokePath } from './strokePath'
import './Picture.css'

export interface PictureProps {
  /** Null for a stored picture whose file is lost. */
  strokes: readonly Stroke[] | null
  players: readonly Seat[]
  label: string
  highlightId?: string | null
}

/** A finished picture. It is plain SVG, so showing one loads no canvas library. */
export function Picture({ strokes, players, label, highlightId = null }: PictureProps): ReactElement {
  const { t } = useTranslation()
  if (!strokes) return <span className="picture picture-missing quiet">{t('holymoly.pictureMissing')}</span>
  return (
    <svg
      className="picture"
      viewBox={`0 0 ${CANVAS_SIZE} ${CANVAS_SIZE}`}
      role="img"
      aria-label={label}
      strokeWidth={PEN_WIDTH * 1.25}
    >
      {strokes.map(({ by, points }, index) => (
        <path
          key={index}
          d={strokePath(points)}
          stroke={`var(--ink-${players.find((player) => player.id === by)?.colour ?? 'grey'})`}
          opacity={highlightId === null || highlightId === by ? 1 : FADED}
        />
      ))}
    </svg>
  )
}
