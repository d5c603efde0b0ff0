import { Check } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { SKETCHBOOK_KIT } from '../../../shared/drawing/ink'
import { copyOf, type Mark } from '../../../shared/drawing/marks'
import { soloSketch, type Sketch } from '../../../shared/drawing/sketch'
import { Board } from '../../drawing/Canvas'
import { SaveButtons, usePictureSaver } from '../../drawing/SaveButtons'
import { Toolbar, usePen } from '../../drawing/Toolbar'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { Modal } from '../../ui/dialogs/Dialog'
import { showToast } from '../../ui/notices/Toasts'
import '../../drawing/Sketchbook.css'

/** A change is saved once the hand has rested this long, and a long line as it goes. */
const REST_MS = 150
const LONGEST_UNSAVED_MS = 2000
const RETRY_MS = 3000

type Saving = 'untouched' | 'saving' | 'saved' | 'failed'

/** Gives the way to stop, which saves what is left. */
function keepSaved(sketch: Sketch, sitting: string, report: (saving: Saving) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let unsavedSince: number | null = null
  let saved = JSON.stringify(sketch.marks)
  let lastSave: Promise<boolean | null> = Promise.resolve(null)
  const hasChangedSince = (json: string): boolean => unsavedSince !== null || json !== saved
  async function save(): Promise<void> {
    clearTimeout(timer)
    unsavedSince = null
    const json = JSON.stringify(sketch.marks)
    if (json !== saved)
      lastSave = callOwner('sketches.save', { sitting, strokes: JSON.parse(json) as Mark[] }).catch(() => false)
    saved = json
    const isStored = await lastSave
    if (hasChangedSince(json)) return
    report(isStored === null ? 'untouched' : isStored ? 'saved' : 'failed')
    if (isStored !== false) return
    saved = ''
    timer = setTimeout(() => void save(), RETRY_MS)
  }
  const unsubscribe = sketch.subscribe(() => {
    if (unsavedSince === null) report('saving')
    unsavedSince ??= performance.now()
    clearTimeout(timer)
    timer = setTimeout(() => void save(), Math.min(REST_MS, unsavedSince + LONGEST_UNSAVED_MS - performance.now()))
  })
  return () => {
    unsubscribe()
    void save().then(() => callOwner('sketches.close', { sitting }))
  }
}

function Page({ sketch, sitting, onClose }: { sketch: Sketch; sitting: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const savePicture = usePictureSaver()
  const pen = usePen(sketch, '', 0, SKETCHBOOK_KIT)
  const [saving, setSaving] = useState<Saving>('untouched')
  useEffect(() => keepSaved(sketch, sitting, setSaving), [sketch, sitting])
  return (
    <Modal className="sketchbook" label={t('gallery.sketchbook')} onClose={onClose}>
      <header>
        <h2>{t('gallery.sketchbook')}</h2>
        <p className={saving === 'failed' ? 'sketchbook-failed' : 'quiet'} role="status">
          {saving === 'saved' && <Check aria-hidden />} {t(`gallery.saving.${saving}`)}
        </p>
      </header>
      <Board sketch={sketch} pen={pen} artists={[]} />
      {pen && <Toolbar pen={pen} />}
      <footer>
        <SaveButtons isBrief save={(kind) => savePicture(kind, copyOf(sketch.marks), [], t('gallery.sketch'))} />
        <Button look="go" onClick={onClose}>
          {t('match.done')}
        </Button>
      </footer>
    </Modal>
  )
}

/** The kit, alone. With no `id` it opens a blank page, which joins the gallery at its first mark. */
export function Sketchbook({ id, onClose }: { id?: string; onClose: () => void }): ReactElement | null {
  const { t } = useTranslation()
  const [sitting] = useState(() => String(Math.random()))
  const [sketch, setSketch] = useState(() => (id === undefined ? soloSketch([]) : null))
  const open = useEffectEvent((marks: Mark[] | null) => {
    if (marks) return setSketch(soloSketch(marks))
    showToast(t('drawing.pictureMissing'))
    onClose()
  })
  useEffect(() => {
    if (id !== undefined) callOwner('sketches.open', { sitting, id }).then(open, () => open(null))
  }, [sitting, id])
  return sketch && <Page {...{ sketch, sitting, onClose }} />
}
