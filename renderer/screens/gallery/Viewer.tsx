import { ChevronLeft, ChevronRight, Trash2, X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Exhibit } from '../../../shared/protocol/gallery'
import { PlayedOn } from '../../drawing/SaveButtons'
import { useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { useWindowEvent } from '../../stage/keys'
import { Button } from '../../ui/controls/Button'
import { Modal, useTopDialog } from '../../ui/dialogs/Dialog'
import { NewsBar } from '../../ui/notices/NewsBar'
import { useSwipe } from '../../ui/controls/useSwipe'
import { tellDeleted } from '../deleted/DeletedButton'
import { Art } from './Art'
import { DrawingCaption, ImageCaption } from './Caption'
import { StripCaption } from './StoredStrip'
import { dateOf, titleOf } from './wording'
import './Viewer.css'

const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

interface ViewerProps {
  exhibits: readonly Exhibit[]
  /** Those not yet fetched too. */
  total: number
  id: string
  /** Null returns to the grid. */
  onShow: (id: string | null) => void
}

/** One picture, enlarged. */
export function Viewer({ exhibits, total, id, onShow }: ViewerProps): ReactElement | null {
  const { t } = useTranslation()
  const language = useLanguage()
  const [replay, setReplay] = useState({ id: '', count: 0 })
  const topDialog = useTopDialog()
  const index = exhibits.findIndex((each) => each.id === id)
  const exhibit = exhibits[index]

  function step(by: number): void {
    setReplay({ id: '', count: 0 })
    onShow(exhibits[index + by]?.id ?? id)
  }
  const swipe = useSwipe(step)
  const title = exhibit ? titleOf(t, language, exhibit) : ''

  function remove(): void {
    onShow((exhibits[index + 1] ?? exhibits[index - 1])?.id ?? null)
    void callOwner('gallery.delete', { id })
    tellDeleted(title)
  }

  // On the window, since the button that had the focus may leave with its picture.
  useWindowEvent('keydown', ({ code, repeat }) => {
    if (!topDialog?.classList.contains('viewer')) return
    const by = KEY_STEPS[code]
    if (by !== undefined) step(by)
    else if (code === 'Delete' && !repeat) remove()
  })
  if (!exhibit) return null

  const isStrip = exhibit.kind === 'drawing' && exhibit.parts !== undefined
  const onReplay = (): void => setReplay({ id, count: replay.count + 1 })
  const arrow = (by: number, icon: typeof X, label: string): ReactElement => (
    <Button look="bare" icon={icon} label={label} aria-disabled={!exhibits[index + by]} onClick={() => step(by)} />
  )
  return (
    <Modal className="viewer" label={title} onClose={() => onShow(null)} {...swipe}>
      <header className="top-bar">
        {arrow(-1, ChevronLeft, t('gallery.previous'))}
        <span className="display">{t('gallery.position', { place: index + 1, total })}</span>
        {arrow(1, ChevronRight, t('gallery.next'))}
        <Button look="bare" icon={X} label={t('close')} onClick={() => onShow(null)} />
      </header>
      <div key={`${id} ${replay.count}`} className="viewer-art" onClick={() => onShow(null)}>
        <Art exhibit={exhibit} title={title} size="file" isReplayed={replay.id === id} />
      </div>
      <section className="viewer-caption card stack">
        <div>
          <h2>{title}</h2>
          <p className="quiet">{dateOf(t, language, exhibit)}</p>
        </div>
        {exhibit.kind === 'image' && <ImageCaption image={exhibit} />}
        <PlayedOn value={'addedAt' in exhibit ? exhibit.addedAt : null}>
          {isStrip && <StripCaption id={id} onReplay={onReplay} />}
          {!isStrip && (exhibit.kind === 'drawing' || exhibit.kind === 'sketch') && (
            <DrawingCaption drawing={exhibit} title={title} onReplay={onReplay} />
          )}
        </PlayedOn>
        <Button icon={Trash2} onClick={remove}>
          {t('delete')}
        </Button>
      </section>
      <NewsBar />
    </Modal>
  )
}
