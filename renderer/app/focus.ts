import './focus.css'

/** No text field, which would raise a phone's keyboard. */
const CONTROLS = 'button:enabled, a[href]'
/** No game's keys are heard in these, so a Space that was meant for a board cannot press a button. */
const AWAY_FROM_GAMES = '[role=tabpanel], dialog'

function takesFocus(element: HTMLElement): boolean {
  element.focus({ preventScroll: true })
  return document.activeElement === element
}

/** Lends a container the focus, so that Tab and a screen reader go on from there. */
function holdsFocus(container: HTMLElement): boolean {
  if (container.hasAttribute('tabindex')) return takesFocus(container)
  container.tabIndex = -1
  container.dataset.holdsFocus = ''
  function giveBack(): void {
    // The window's own loss of focus is a blur too.
    if (document.activeElement === container) return
    container.removeEventListener('blur', giveBack)
    container.removeAttribute('tabindex')
    delete container.dataset.holdsFocus
  }
  container.addEventListener('blur', giveBack)
  if (takesFocus(container)) return true
  giveBack()
  return false
}

/** The first control of the row after the one that was removed, and of the row before it. */
function neighbours(path: readonly HTMLElement[], changes: readonly MutationRecord[]): HTMLElement[] {
  const row = path.filter((element) => !element.isConnected).at(-1)
  const removal = changes.find(({ removedNodes }) => [...removedNodes].some((node) => node === row))
  return [removal?.nextSibling, removal?.previousSibling].flatMap((node) => {
    if (!(node instanceof HTMLElement) || node.tagName !== row?.tagName || !node.closest(AWAY_FROM_GAMES)) return []
    return node.matches(CONTROLS) ? node : (node.querySelector<HTMLElement>(CONTROLS) ?? [])
  })
}

/** When the focused element is removed or disabled, and no screen has chosen another, focus goes to what is nearest. */
export function keepFocus(root: HTMLElement): void {
  /** What last had the focus, and then its ancestors, which it will not know once it is removed. */
  let path: HTMLElement[] = []
  root.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement)
  })

  new MutationObserver((changes) => {
    const [last, ...ancestors] = path
    const isLost = last && (!last.isConnected || last.matches(':disabled'))
    if (!isLost || (document.activeElement !== document.body && document.activeElement !== last)) return
    if (neighbours(path, changes).some(takesFocus)) return
    const around = ancestors.filter((element) => element.isConnected && element.closest('main, dialog'))
    // A screen that is still loading has no main, and is tried again when it comes.
    const screens = [...root.querySelectorAll<HTMLElement>('main, dialog[open]')].reverse()
    ;[...around, ...screens].some(holdsFocus)
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['disabled'] })
}
