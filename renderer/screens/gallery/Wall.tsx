import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { VList, type VListHandle } from 'virtua'
import type { Exhibit, ExhibitPage } from '../../../shared/protocol/gallery'
import { useLanguage } from '../../i18n'
import { withPress } from '../../stage/sound'
import { stepFocus } from '../../ui/controls/Menu'
import { Art } from './Art'
import { Viewer } from './Viewer'
import { dateOf, titleOf } from './wording'
import './Wall.css'

const NARROWEST_REM = 11
/** More than the largest screen shows. */
export const FIRST_PAGE = 100
/** How near the last picture one may come before more are asked for. */
const LOOK_AHEAD = 20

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

interface WallProps {
  page: ExhibitPage
  /** Asks for a longer page. */
  onLimit: (limit: number) => void
}

/** A grid of pictures, any of which can be enlarged. Only the rows in sight exist, so 2,000 cost what 20 do. */
export function Wall({ page: { exhibits, total }, onLimit }: WallProps): ReactElement {
  const list = useRef<VListHandle>(null)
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

  function reach(index: number): void {
    if (index >= exhibits.length - LOOK_AHEAD && exhibits.length < total) onLimit(2 * exhibits.length)
  }
  function reachLastInSight(offset: number): void {
    if (list.current) reach((list.current.findItemIndex(offset + list.current.viewportSize) + 1) * columns)
  }
  function show(id: string | null): void {
    setEnlargedId(id)
    reach(exhibits.findIndex((exhibit) => exhibit.id === id))
  }
  const enlarge = withPress(show)

  return (
    <div ref={wall} className="wall" style={{ '--columns': columns } as CSSProperties}>
      <VList
        ref={list}
        data={rows}
        onScroll={reachLastInSight}
        onKeyDown={(event) => stepFocus(event, '.thumbnail', columns)}
      >
        {(row, index) => (
          <div key={index} className="wall-row">
            {row.map((exhibit) => (
              <Thumbnail key={exhibit.id} exhibit={exhibit} onOpen={() => enlarge(exhibit.id)} />
            ))}
          </div>
        )}
      </VList>
      {enlargedId !== null && <Viewer {...{ exhibits, total }} id={enlargedId} onShow={show} />}
    </div>
  )
}
