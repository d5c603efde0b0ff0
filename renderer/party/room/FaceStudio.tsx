import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import simplify from 'simplify-js'
import type { Colour } from '../../../shared/colours'
import type { InkRules } from '../../../shared/drawing/ink'
import { copyOf, sinceClear, type Mark } from '../../../shared/drawing/marks'
import { soloSketch } from '../../../shared/drawing/sketch'
import type { Face } from '../../../shared/protocol/face'
import { MAX_FACE } from '../../../shared/protocol/limits'
import { useBrush } from '../../drawing/brush'
import { Board } from '../../drawing/Canvas'
import { Toolbar, usePen } from '../../drawing/Toolbar'
import { Ghost } from '../../ui/art/Ghost'
import { Button } from '../../ui/controls/Button'
import { Modal } from '../../ui/dialogs/Dialog'
import '../../drawing/Sketchbook.css'

const KIT: InkRules = {
  tools: ['pen', 'clear'],
  canUndo: true,
  inkBudget: null,
  maxPoints: 20_000,
  maxMarks: MAX_FACE.lines,
}

/** A face is shown small, so its lines are thinned until it is light enough to send. */
function linesOf(marks: readonly Mark[], tolerance = 3): Face['lines'] {
  const lines = sinceClear(marks).map(({ points, colour, width }) => {
    const pairs = points.flatMap((x, index) => (index % 2 === 0 ? { x, y: points[index + 1] ?? 0 } : []))
    return { points: simplify(pairs, tolerance).flatMap(({ x, y }) => [x, y]), colour, width }
  })
  return lines.flatMap(({ points }) => points).length > 2 * MAX_FACE.points ? linesOf(marks, 2 * tolerance) : lines
}

interface FaceStudioProps {
  face: Face
  colour: Colour | undefined
  onSave: (lines: Face['lines']) => Promise<boolean>
  onClose: () => void
}

export default function FaceStudio({ face, colour, onSave, onClose }: FaceStudioProps): ReactElement {
  const { t } = useTranslation()
  const [sketch] = useState(() => soloSketch(copyOf(face.lines.map((line) => ({ ...line, by: '', turn: 0 })))))
  const pen = usePen(sketch, '', 0, KIT)
  useEffect(() => useBrush.setState({ width: 32 }), [pen])
  const head = <Ghost isModel colour={colour} face={{ ...face, lines: [] }} />
  return (
    <Modal className="sketchbook face-studio" label={t('face.draw')} onClose={onClose}>
      <header>
        <h2>{t('face.draw')}</h2>
      </header>
      <Board sketch={sketch} pen={pen} artists={[]} underlay={head} />
      {pen && <Toolbar pen={pen} />}
      <footer>
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button look="go" onClick={() => void onSave(linesOf(sketch.marks)).then((isSaved) => isSaved && onClose())}>
          {t('match.done')}
        </Button>
      </footer>
    </Modal>
  )
}
