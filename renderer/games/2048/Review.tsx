import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { runFrom, type Mistake, type Review as Findings } from '../../../shared/games/2048/review'
import { sizeOf, slide, type Board } from '../../../shared/games/2048/slide'
import type { Direction } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import { Button } from '../../ui/controls/Button'
import { Dialog, Fault } from '../../ui/dialogs/Dialog'
import { Tile } from './Tile'
import './Review.css'

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight }

/** The percent that is done, until there are findings. Closing the dialog ends the work. */
function useFindings(run: Run): number | Findings | 'failed' {
  const [news, setNews] = useState<number | Findings | 'failed'>(0)
  useEffect(() => {
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<number | Findings>) => setNews(data)
    worker.onerror = () => setNews('failed')
    worker.postMessage(run)
    return () => worker.terminate()
  }, [run])
  return news
}

function Graph({ safety, moves, mistakes }: Findings): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: '2048.review' })
  const points = safety.map((share, index) => `${(100 * index) / Math.max(1, safety.length - 1)} ${100 - 95 * share}`)
  return (
    <figure className="review-graph">
      <figcaption className="quiet">{t('graph', { moves })}</figcaption>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d={`M0 100L${points.join('L')}V100z`} />
        </svg>
        <small>{t('safe')}</small>
        <small>{t('stuck')}</small>
        {mistakes.map(({ move }, index) => (
          <b
            key={move}
            className="display"
            style={{ left: `${(100 * (move - 1)) / Math.max(1, moves - 1)}%` }}
            aria-hidden
          >
            {index + 1}
          </b>
        ))}
      </div>
    </figure>
  )
}

function Position({ board, to, label }: { board: Board; to?: Direction; label: string }): ReactElement {
  const { t } = useTranslation()
  const [size, Arrow] = [sizeOf(board), to && ARROWS[to]]
  return (
    <figure>
      <svg viewBox={`0 0 ${size * CELL} ${size * CELL}`} aria-hidden>
        {(to ? slide(board, to).board : board).map(
          (value, cell) => value > 0 && <Tile key={cell} value={value} at={[cell % size, Math.floor(cell / size)]} />,
        )}
      </svg>
      <figcaption className="display">
        {label} {to && Arrow && <Arrow role="img" aria-label={t(`2048.directions.${to}`)} />}
      </figcaption>
    </figure>
  )
}

export default function Review({
  run,
  onTry,
  onClose,
}: {
  run: Run
  onTry: (run: Run) => void
  onClose: () => void
}): ReactElement {
  const { t } = useTranslation()
  const findings = useFindings(run)
  const row = (mistake: Mistake, index: number): ReactElement => (
    <li key={mistake.move}>
      <Position board={mistake.board} label={t('2048.review.move', { rank: index + 1, move: mistake.move })} />
      <Position board={mistake.board} to={mistake.to} label={t('2048.review.yours')} />
      <Position board={mistake.board} to={mistake.better} label={t('2048.review.better')} />
      <Button onClick={() => onTry(runFrom(run, mistake))}>{t('2048.review.try')}</Button>
    </li>
  )
  return (
    <Dialog isWide title={t('solo.review')} onClose={onClose}>
      {findings === 'failed' && <Fault text={t('2048.review.failed')} />}
      {typeof findings === 'number' && (
        <>
          <label className="review-progress stack">
            {t('2048.review.working')}
            <progress max={100} value={findings} />
          </label>
          <Button onClick={onClose}>{t('cancel')}</Button>
        </>
      )}
      {typeof findings === 'object' && (
        <>
          <Graph {...findings} />
          <p>{t(findings.mistakes.length > 0 ? '2048.review.costliest' : '2048.review.flawless')}</p>
          <ol className="review-mistakes">{findings.mistakes.map(row)}</ol>
        </>
      )}
    </Dialog>
  )
}
