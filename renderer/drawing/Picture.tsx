import { useEffect, useRef, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE, lineInk, type Stroke } from '../../shared/drawing/ink'
import { isMotionReduced, token } from '../stage/token'
import { download } from '../ui/controls/download'
import { paint, type Artist, type PaintOptions } from './paint'
import './Picture.css'

const INK_A_MS = 1.2
const LIFT_MS = 140
const LONGEST_REPLAY_MS = 12_000
/** Sharp enough to print. */
const PNG_PX = 2 * CANVAS_SIZE

function paintFinished(
  canvas: HTMLCanvasElement,
  sidePx: number,
  strokes: readonly Stroke[],
  options: PaintOptions,
): void {
  canvas.width = canvas.height = sidePx
  const context = canvas.getContext('2d')
  if (!context) return
  context.scale(sidePx / CANVAS_SIZE, sidePx / CANVAS_SIZE)
  context.fillStyle = token('white')
  context.fillRect(0, 0, CANVAS_SIZE, CANVAS_SIZE)
  paint(context, strokes, { ...options, isFinished: true })
}

export function savePng(strokes: readonly Stroke[], artists: readonly Artist[], name: string): void {
  const canvas = document.createElement('canvas')
  paintFinished(canvas, PNG_PX, strokes, { artists })
  canvas.toBlob((png) => png && download(png, `${name}.png`, 'image/png'))
}

/** The picture some time into its replay. Each stroke takes a hand's time for its length, and a busy picture hurries. */
function drawnBy(strokes: readonly Stroke[], elapsedMs: number): readonly Stroke[] {
  const lengthsMs = strokes.map(({ points }) => LIFT_MS + lineInk(points) / INK_A_MS)
  let leftMs = elapsedMs * Math.max(1, lengthsMs.reduce((sum, ms) => sum + ms, 0) / LONGEST_REPLAY_MS)
  for (const [index, stroke] of strokes.entries()) {
    const share = leftMs / (lengthsMs[index] ?? 0)
    leftMs -= lengthsMs[index] ?? 0
    if (share >= 1) continue
    const points = isMotionReduced()
      ? stroke.points
      : stroke.points.slice(0, 2 * Math.max(1, Math.ceil((share * stroke.points.length) / 2)))
    return [...strokes.slice(0, index), { ...stroke, points }]
  }
  return strokes
}

export interface PictureProps extends Omit<PaintOptions, 'isFinished'> {
  /** Null for a stored picture whose file is gone. */
  strokes: readonly Stroke[] | null
  label: string
  /** It draws itself, stroke by stroke. */
  isReplayed?: boolean
}

/** A finished picture. It is a plain canvas, so showing one loads no canvas library. */
export function Picture({ strokes, artists, label, highlightId, isReplayed }: PictureProps): ReactElement {
  const { t } = useTranslation()
  const ref = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const canvas = ref.current
    if (!canvas || !strokes) return
    const startedAt = performance.now()
    let request = 0
    function show(): void {
      const drawn = isReplayed ? drawnBy(strokes ?? [], performance.now() - startedAt) : (strokes ?? [])
      if (canvas?.clientWidth)
        paintFinished(canvas, Math.round(canvas.clientWidth * devicePixelRatio), drawn, { artists, highlightId })
      cancelAnimationFrame(request)
      if (drawn !== strokes) request = requestAnimationFrame(show)
    }
    const observer = new ResizeObserver(show)
    observer.observe(canvas)
    return () => {
      observer.disconnect()
      cancelAnimationFrame(request)
    }
  }, [strokes, artists, highlightId, isReplayed])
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
