/** `low` is a phone on its side; `cramped` is what a phone's keyboard leaves. Layouts key on `html[data-shape]`. */
type Shape = 'wide' | 'tall' | 'low' | 'cramped'

function shapeOf(width: number, height: number, mayBeTyping: boolean): Shape {
  const isLandscape = width >= 560 && width > height
  if (mayBeTyping && height < (isLandscape ? 280 : 500)) return 'cramped'
  if (!isLandscape) return 'tall'
  return width >= 860 && height >= 540 ? 'wide' : 'low'
}

/** Fits the page to what is really visible. A phone's keyboard covers the window without resizing it. */
export function trackViewport(): void {
  const page = document.documentElement
  function measure(): void {
    const { width = innerWidth, height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {}
    // Pinching to zoom shrinks the visual viewport too, and should magnify the page as it is.
    if (scale > 1.01) return
    const mayBeTyping = document.activeElement instanceof HTMLInputElement || page.dataset.shape === 'cramped'
    page.dataset.shape = shapeOf(width, height, mayBeTyping)
    page.style.setProperty('--visible-height', `${height}px`)
    page.style.setProperty('--visible-top', `${offsetTop}px`)
  }
  measure()
  addEventListener('resize', measure)
  visualViewport?.addEventListener('resize', measure)
  visualViewport?.addEventListener('scroll', measure)
}
