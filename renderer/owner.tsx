import { readTicket } from '../shared/protocol/ticket'
import { GAME_IDS } from '../shared/solo/rules'
import { showApp } from './app/App'
import { OwnerApp } from './app/OwnerApp'
import { SOLO_WORDING } from './catalog'
import { addGameWording, addWording } from './i18n'
import { callOwner } from './platform/owner'

addWording({ en: () => import('./i18n/en/owner'), ko: () => import('./i18n/ko/owner') })
for (const game of GAME_IDS) addGameWording(game, SOLO_WORDING[game])

/** At launch there is no party, and the settings are handed over, so the home screen need not wait for the store. */
async function start(): Promise<void> {
  const ticket = readTicket(location.hash)
  history.replaceState(history.state, '', location.pathname + location.search)
  const party = ticket ? null : await callOwner('party.get', null).catch(() => undefined)
  await showApp(<OwnerApp firstParty={party} />, ticket?.settings)
  setTimeout(() => void Promise.all([import('./ui/fonts/display.css'), import('./ui/fonts/text.css')]))
}

void start()
