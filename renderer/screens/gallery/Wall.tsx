import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { VList } from 'virtua'
import type { Exhibit } from '../../../shared/protocol/gallery'
import { useLanguage } from '../../i18n'
import { withPress } from '../../stage/sound'
import { stepFocus } from '../../ui/controls/Menu'
import { Art } from './Art'
import { Viewer } from './Viewer'
import { dateOf, titleOf } from './wording'
import './Wall.css'

const NARROWEST_REM = 11

function Thumbnail({ exhibit, onOpen }: { exhibit: Exhibit; onOpen: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const title = titleOf(t, language, exhibit)
  return (
    <button type="button" className="thumbnail card" onClick={onOpen}>
      <span className="thumbnail-art" aria-hidden>
        <Art exhibit={exhibit} title={title} size="thumbnail" />
      </span>
      <span className="display one-line">{title}</span>{' '}
      <span className="quiet one-line">{dateOf(t, language, exhibit)}</span>
    </button>
  )
}

/** A grid of pictures, any of which can be enlarged. Only the rows in sight exist, so 2,000 cost what 20 do. */
export function Wall({ exhibits }: { exhibits: readonly Exhibit[] }): ReactElement {
  const wall = useRef<HTMLDivElement>(null)
  const [columns, setColumns] = useState(0)
  const [enlargedId, setEnlargedId] = useState<string | null>(null)

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize)
      setColumns(Math.max(2, Math.floor((entry?.contentRect.width ?? 0) / remPx / NARROWEST_REM)))
    })
    if (wall.current) observer.observe(wall.current)
    return () => observer.disconnect()
  }, [])

  const rows = useMemo(() => {
    const length = columns && Math.ceil(exhibits.length / columns)
    return Array.from({ length }, (_, row) => exhibits.slice(row * columns, (row + 1) * columns))
  }, [exhibits, columns])

  const enlarge = withPress(setEnlargedId)

  return (
    <div ref={wall} className="wall" style={{ '--columns': columns } as CSSProperties}>
      <VList data={rows} onKeyDown={(event) => stepFocus(event, '.thumbnail', columns)}>
        {(row, index) => (
          <div key={index} className="wall-row">
            {row.map((exhibit) => (
              <Thumbnail key={exhibit.id} exhibit={exhibit} onOpen={() => enlarge(exhibit.id)} />
            ))}
          </div>
        )}
      </VList>
      {enlargedId !== null && <Viewer exhibits={exhibits} id={enlargedId} onShow={setEnlargedId} />}
    </div>
  )
}
