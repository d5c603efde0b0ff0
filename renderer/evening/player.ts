// The script of a saved evening. Its pictures are plain images without it, as in a phone's file preview.
import type { Mark } from '../../shared/drawing/marks'
import { Replay } from '../../shared/drawing/replay'
import type { Artist } from '../drawing/paint'
import { playOn } from '../drawing/play'
import { newContext } from '../drawing/surface'

const LONGEST_MS = 5000
/** For the last frame to be painted. */
const SPARE_MS = 300

function replay(button: Element): void {
  if (button.querySelector('canvas')) return
  const { marks, artists } = JSON.parse(button.getAttribute('data-picture') ?? '') as {
    marks: Mark[]
    artists: Artist[]
  }
  const [context, playing] = [
    newContext(Math.round(button.clientWidth * devicePixelRatio)),
    new Replay(marks, LONGEST_MS),
  ]
  button.append(context.canvas)
  const stop = playOn(context, playing, { artists }, performance.now())
  // A phone has memory for only so many canvases.
  setTimeout(() => {
    stop()
    context.canvas.remove()
    context.canvas.width = 0
  }, playing.durationMs + SPARE_MS)
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target)
      replay(target)
    }
  },
  { threshold: 0.5 },
)

for (const button of Array.from(document.querySelectorAll('[data-picture]'))) {
  button.addEventListener('click', () => replay(button))
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) observer.observe(button)
}
