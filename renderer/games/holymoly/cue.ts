import type { TFunction } from 'i18next'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import { stillToFinish } from '../../../shared/party/players'
import type { Cue } from '../../party/contract'
import { drawerOf } from './match'

export function cue(t: TFunction, { game }: { game: HolyMolyView }): Cue | null {
  const { phase, players, durationMs, preset } = game
  if (phase.name === 'over') return null
  const text = t(`holymoly.cues.${phase.name === 'handshake' ? 'draw' : phase.name}`)
  if (phase.name === 'talk')
    return { text, durationMs, waitingFor: PRESETS[preset].canHurry ? stillToFinish(players, phase.readyIds) : [] }
  if (phase.name === 'guess') return { text, durationMs, waitingFor: stillToFinish(players, phase.sentIds) }
  // Who has voted is not told.
  if (phase.name === 'vote') return { text, durationMs }
  return { text, waitingFor: players.filter(({ id }) => id === drawerOf(game)) }
}
