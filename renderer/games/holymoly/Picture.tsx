import type { CSSProperties, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE, lineInk, type Stroke } from '../../../shared/games/holymoly/ink'
import { FADED, inkOf, PICTURE_PEN_WIDTH, strokePath, type Artist } from './strokePath'
import './Picture.css'

const INK_A_MS = 1.2
const LIFT_MS = 140
const LONGEST_REPLAY_MS = 12_000

export interface PictureProps {
  /** Null for a stored picture whose file is gone. */
  strokes: readonly Stroke[] | null
  players: readonly Artist[]
  label: string
  highlightId?: string | null
  /** It draws itself, stroke by stroke. */
  isReplayed?: boolean
}

/** Each stroke takes a hand's time for its length, and a busy picture hurries. */
function replayTimes(strokes: readonly Stroke[]): CSSProperties[] {
  const lengthsMs = strokes.map(({ points }) => LIFT_MS + lineInk(points) / INK_A_MS)
  const pace = Math.min(1, LONGEST_REPLAY_MS / lengthsMs.reduce((sum, ms) => sum + ms, 0))
  let endMs = 0
  return lengthsMs.map((ms) => ({
    animationDuration: `${ms * pace}ms`,
    animationDelay: `${((endMs += ms) - ms) * pace}ms`,
  }))
}

/** A finished picture. It is plain SVG, so showing one loads no canvas library. */
export function Picture({ strokes, players, label, highlightId = null, isReplayed }: PictureProps): ReactElement {
  const { t } = useTranslation()
  if (!strokes) return <span className="picture picture-missing quiet">{t('holymoly.pictureMissing')}</span>
  const times = isReplayed ? replayTimes(strokes) : []
  return (
    <svg
      className={isReplayed ? 'picture picture-replayed' : 'picture'}
      viewBox={`0 0 ${CANVAS_SIZE} ${CANVAS_SIZE}`}
      role="img"
      aria-label={label}
      strokeWidth={PICTURE_PEN_WIDTH}
    >
      {strokes.map((stroke, index) => (
        <path
          key={index}
          d={strokePath(stroke.points)}
          pathLength={1}
          style={times[index]}
          stroke={`var(--${inkOf(stroke, players)})`}
          opacity={highlightId === null || highlightId === stroke.by ? 1 : FADED}
        />
      ))}
    </svg>
  )
}
