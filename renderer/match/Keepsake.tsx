import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react'
import type { Mark } from '../../shared/drawing/marks'
import { Picture, type PictureProps } from '../drawing/Picture'
import { SaveButtons, usePictureSaver, type FileKind } from '../drawing/SaveButtons'
import './Keepsake.css'

/** A match's picture by its place among them, from the host or the store. Null if it is gone. */
export type LoadPicture = (index: number) => Promise<readonly Mark[] | null>

const NOT_YET: readonly Mark[] = []

interface KeepsakeProps extends Omit<PictureProps, 'strokes'> {
  index: number
  load: LoadPicture
  /** Of its files. With none, it has no buttons. */
  fileName?: string
}

/** A finished match's picture, fetched once it scrolls into sight. */
export function Keepsake({ index, load, fileName, ...picture }: KeepsakeProps): ReactElement {
  const box = useRef<HTMLDivElement>(null)
  const [marks, setMarks] = useState<readonly Mark[] | null>(NOT_YET)
  const savePicture = usePictureSaver()
  const fetchMarks = useEffectEvent(() => load(index).then(setMarks, () => setMarks(null)))
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      void fetchMarks()
    })
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [index])
  async function save(kind: FileKind, name: string): Promise<void> {
    const whole = marks === NOT_YET ? await load(index) : marks
    if (!whole) throw new Error('The picture is gone')
    await savePicture(kind, whole, picture.artists, name)
  }
  return (
    <div ref={box} className="keepsake">
      <Picture strokes={marks} {...picture} />
      {fileName !== undefined && (
        <div className="keepsake-buttons">{marks && <SaveButtons isBrief save={(kind) => save(kind, fileName)} />}</div>
      )}
    </div>
  )
}
