import { createRoot, hydrateRoot } from 'react-dom/client'
import { readTicket, type Ticket } from '../shared/protocol/ticket'
import { preparePage, showApp } from './app/App'
import { FIRST_SCREEN, OwnerApp } from './app/OwnerApp'
import { trackViewport } from './app/viewport'
import { takeWording } from './i18n'
import { forThisWindow } from './platform/memory'
import { callOwner, holdCalls } from './platform/owner'

/** For a window that opens hidden, which is never idle. */
const LONGEST_HOLD_MS = 400

function hydrate(root: HTMLElement): void {
  // React would not notice a choice that was made before it came.
  for (const input of root.querySelectorAll('input')) input.checked = input.defaultChecked
  hydrateRoot(root, FIRST_SCREEN)
  // An early press has left its control focused. One that is still held will be heard anyway.
  const pressed = document.activeElement
  if (!(pressed instanceof HTMLElement) || !pressed.matches('#root *:not(:active, :focus-visible)')) return
  // As in a real press, this has its part hydrated before the click changes it.
  pressed.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }))
  pressed.click()
}

/** At launch there is no party, and the settings are handed over, so the home screen waits for nothing else. */
async function launch(root: HTMLElement, settings: Ticket['settings']): Promise<void> {
  // A reload must get the blank page, as it may return to a party or a game.
  history.replaceState(history.state, '', location.pathname.replace(/home-\w+\.html$/, ''))
  forThisWindow.startBlank()
  const release = holdCalls()
  const [{ language }, wording] = [root.dataset, document.getElementById('wording')?.textContent]
  if (language && wording) takeWording(language, JSON.parse(wording) as object)
  await preparePage(root, settings)
  if (language === document.documentElement.lang) hydrate(root)
  else createRoot(root).render(FIRST_SCREEN)
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_HOLD_MS }))
  // Only now, since it restyles the whole page.
  trackViewport()
  release()
}

/** After a reload, or in browser mode, any screen may come first. */
async function rejoin(): Promise<void> {
  await showApp(<OwnerApp firstParty={await callOwner('party.get', null).catch(() => undefined)} />)
}

const root = document.getElementById('root')
const ticket = window.oraksil && readTicket(location.hash)
void (root && ticket ? launch(root, ticket.settings) : rejoin()).then(() =>
  Promise.all([import('./ui/fonts/display.css'), import('./ui/fonts/text.css')]).catch(console.error),
)
