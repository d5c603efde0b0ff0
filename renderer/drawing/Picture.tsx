import { useEffect, useRef, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mark } from '../../shared/drawing/marks'
import { Replay } from '../../shared/drawing/replay'
import type { Look } from './paint'
import { playOn } from './play'
import { paintPicture } from './surface'
import './Picture.css'

const LONGEST_REPLAY_MS = 12_000

export interface PictureProps extends Omit<Look, 'isFinished'> {
  /** Null for a stored picture whose file is gone. */
  strokes: readonly Mark[] | null
  label: string
  /** It draws itself, mark by mark. */
  isReplayed?: boolean
  longestMs?: number
}

/** A finished picture. */
export function Picture(props: PictureProps): ReactElement {
  const { strokes, artists, label, highlightId, isReplayed, longestMs = LONGEST_REPLAY_MS } = props
  const { t } = useTranslation()
  const ref = useRef<HTMLCanvasElement>(null)
  // Each view brings a new list of the same artists, which must not start a replay again.
  const artistsJson = JSON.stringify(artists.map(({ id, colour }) => ({ id, colour })))
  useEffect(() => {
    const canvas = ref.current
    const context = canvas?.getContext('2d')
    if (!canvas || !context || !strokes) return
    const [look, startedAt] = [{ artists: JSON.parse(artistsJson) as Look['artists'], highlightId }, performance.now()]
    let stop: (() => void) | undefined
    const observer = new ResizeObserver(() => {
      stop?.()
      if (canvas.clientWidth === 0) return
      canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio)
      if (isReplayed) stop = playOn(context, new Replay(strokes, longestMs), look, startedAt)
      else paintPicture(context, strokes, look)
    })
    observer.observe(canvas)
    return () => {
      observer.disconnect()
      stop?.()
    }
  }, [strokes, artistsJson, highlightId, isReplayed, longestMs])
  if (!strokes) return <span className="picture picture-missing quiet">{t('drawing.pictureMissing')}</span>
  return <canvas ref={ref} className="picture" role="img" aria-label={label} />
}

export function Titles({ titles }: { titles: readonly string[] }): ReactElement | null {
  const { t } = useTranslation()
  if (titles.length === 0) return null
  return (
    <ul className="titles" aria-label={t('drawing.titles')}>
      {titles.map((title, index) => (
        <li key={index}>
          “<bdi>{title}</bdi>”
        </li>
      ))}
    </ul>
  )
}
