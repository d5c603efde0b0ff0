import { readTicket, type Ticket } from '../shared/protocol/ticket'
import { GAME_IDS } from '../shared/solo/rules'
import { showApp } from './app/App'
import { OwnerApp } from './app/OwnerApp'
import { SOLO_WORDING } from './catalog'
import { addGameWording, addWording } from './i18n'
import { callOwner, holdCalls } from './platform/owner'

addWording({ en: () => import('./i18n/en/owner'), ko: () => import('./i18n/ko/owner') })
for (const game of GAME_IDS) addGameWording(game, SOLO_WORDING[game])

/** For a window that opens hidden, which is never idle. */
const LONGEST_HOLD_MS = 400

/** At launch there is no party, and the settings are handed over, so the home screen waits for nothing else. */
async function launch(settings: Ticket['settings']): Promise<void> {
  history.replaceState(history.state, '', location.pathname + location.search)
  const release = holdCalls()
  await showApp(<OwnerApp firstParty={null} />, settings)
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_HOLD_MS }))
  release()
}

/** After a reload, or in browser mode, any screen may come first. */
async function rejoin(): Promise<void> {
  await showApp(<OwnerApp firstParty={await callOwner('party.get', null).catch(() => undefined)} />)
}

const ticket = window.oraksil && readTicket(location.hash)
void (ticket ? launch(ticket.settings) : rejoin()).then(() =>
  Promise.all([import('./ui/fonts/display.css'), import('./ui/fonts/text.css')]),
)
