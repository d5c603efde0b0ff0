import { CANVAS_SIZE, type Stroke } from '../../../shared/games/holymoly/ink'
import { token } from '../../stage/token'
import { download } from '../../ui/download'
import { inkOf, PICTURE_PEN_WIDTH, strokePath, type Artist } from './strokePath'

/** Sharp enough to print. */
const SCALE = 2

export function savePng(strokes: readonly Stroke[], players: readonly Artist[], name: string): void {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SCALE * CANVAS_SIZE,
    height: SCALE * CANVAS_SIZE,
  })
  const context = canvas.getContext('2d')
  if (!context) throw new Error('No canvas to draw on')
  context.scale(SCALE, SCALE)
  context.fillStyle = token('white')
  context.fillRect(0, 0, CANVAS_SIZE, CANVAS_SIZE)
  context.lineCap = context.lineJoin = 'round'
  context.lineWidth = PICTURE_PEN_WIDTH
  for (const stroke of strokes) {
    context.strokeStyle = token(inkOf(stroke, players))
    context.stroke(new Path2D(strokePath(stroke.points)))
  }
  canvas.toBlob((png) => png && download(png, `${name}.png`, 'image/png'))
}
