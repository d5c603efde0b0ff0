import { lazy } from 'react'
import { sketchOf } from '../../../shared/drawing/sketch'
import { HANDSHAKE_GIVE_UP_MS, holyMolySpec, type PresetId } from '../../../shared/games/holymoly/spec'
import type { HolyMolyView, PhaseView } from '../../../shared/games/holymoly/view'
import type { GameLink } from '../../../shared/link'
import type { MatchView, PartyView } from '../../../shared/protocol/events'
import { defineFace } from '../../party/contract'
import { preloadable } from '../../ui/preloadable'
import { Cast } from './art'
import { cue } from './cue'
import { dayName, settingsInBrief } from './wording'

/** Answers each handshake without React, and reconnects if the host does not. */
function shakeHands(link: GameLink): void {
  let shaken: { turn: number; giveUp: ReturnType<typeof setTimeout> } | null = null
  function forget(): void {
    clearTimeout(shaken?.giveUp)
    shaken = null
  }
  link.on('disconnect', forget)
  link.on('get next turn', () => clearTimeout(shaken?.giveUp))
  link.on('view', ({ room }: PartyView) => {
    const match = room?.match as ({ game: HolyMolyView } & MatchView) | null | undefined
    // The host's clocks stand still in a pause, so it may rightly not answer.
    if (match?.game.phase.name !== 'handshake' || match.game.card === null || match.paused) return forget()
    const { turn } = match.game
    if (shaken?.turn === turn) return
    forget()
    shaken = { turn, giveUp: setTimeout(() => link.connect(), HANDSHAKE_GIVE_UP_MS) }
    link.emit('send next turn', { turn })
  })
}

export const holyMolyFace = defineFace({
  spec: holyMolySpec,
  wording: { en: () => import('./en'), ko: () => import('./ko') },
  connect(link) {
    shakeHands(link)
    return sketchOf(link)
  },
  describe: settingsInBrief,
  describeListing: (t, { preset }) => t(`holymoly.presets.${preset as PresetId}`),
  describeProgress(t, progress) {
    const { day, step } = progress as { day: number; step: PhaseView['name'] }
    return `${dayName(t, day)} · ${t(`holymoly.steps.${step === 'handshake' ? 'draw' : step === 'over' ? 'result' : step}`)}`
  },
  minutes({ days, laps, seconds: { draw, ...rest } }, players) {
    const turns = laps === 'auto' ? Math.max(players, 8) : laps * players
    return (days * (turns * draw + Object.values(rest).reduce((sum, each) => sum + each))) / 60
  },
  cue,
  music: () => import('./music'),
  SettingsForm: lazy(async () => ({ default: (await import('./SettingsForm')).SettingsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./HowToPlay')).HowToPlay })),
  Screen: preloadable(() => import('./MatchScreen')),
  Result: preloadable(async () => ({ default: (await import('./Result')).LiveResult })),
  Poster: Cast,
  Practise: lazy(() => import('./PractiseDialog')),
  history: {
    roles: ['ghost', 'human'],
    Headline: lazy(async () => ({ default: (await import('./Stored')).StoredHeadline })),
    Summary: lazy(async () => ({ default: (await import('./Stored')).StoredSummary })),
  },
})
