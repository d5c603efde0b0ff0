import type { Replay } from '../../shared/drawing/replay'
import type { Look } from './paint'
import { Surface } from './surface'

/** Has a picture draw itself, and gives the way to stop it. */
export function playOn(context: CanvasRenderingContext2D, replay: Replay, look: Look, startedAt: number): () => void {
  const surface = new Surface()
  surface.reset(context.canvas.width, { ...look, isFinished: true })
  let request = 0
  function show(): void {
    const elapsedMs = performance.now() - startedAt
    replay.advanceTo(elapsedMs)
    surface.show(replay.marks, elapsedMs >= replay.durationMs)
    surface.flatten(context, 0, 0, context.canvas.width)
    if (elapsedMs < replay.durationMs) request = requestAnimationFrame(show)
    else surface.reset(1)
  }
  show()
  return () => {
    cancelAnimationFrame(request)
    surface.reset(1)
  }
}
