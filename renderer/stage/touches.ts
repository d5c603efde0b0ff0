/** `touch-action` is not enough: after a quick stroke Chrome swallows the next tap, and iOS opens its magnifier. */
export function claimTouches(element: HTMLElement | null): () => void {
  const claim = (event: TouchEvent): void => event.preventDefault()
  element?.addEventListener('touchstart', claim, { passive: false })
  return () => element?.removeEventListener('touchstart', claim)
}
