import { lazy } from 'react'
import { sketchOf } from '../../../shared/drawing/sketch'
import { guessSpec, type Step } from '../../../shared/games/guess/spec'
import type { GuessView } from '../../../shared/games/guess/view'
import { stillToFinish } from '../../../shared/party/players'
import { defineFace } from '../../party/contract'
import { preloadable } from '../../ui/preloadable'
import { describeChoice } from '../../words/WordChips'

export const guessFace = defineFace({
  spec: guessSpec,
  wording: { en: () => import('./en'), ko: () => import('./ko') },
  connect: sketchOf,
  describe: (t, settings, packs) => [
    t('guess.name'),
    t('cup.rounds', { count: settings.rounds }),
    ...(['kids', 'teams'] as const).flatMap((key) => (settings[key] ? t(`guess.settings.${key}`) : [])),
    ...describeChoice(t, settings, packs),
  ],
  describeProgress(t, progress) {
    const { round, step } = progress as { round: number; step: Step }
    return `${t('cup.round', { round })} · ${t(`guess.steps.${step}`)}`
  },
  minutes: ({ rounds, seconds: { choose, draw, reveal } }, players) =>
    (rounds * players * (choose / 2 + 0.7 * draw + reveal)) / 60,
  cue(t, { phase, players, durationMs }: GuessView) {
    if (phase.name === 'over') return null
    const drawers = players.filter(({ id }) => id === phase.drawerId)
    const text = t(`guess.cues.${phase.name}`, { name: drawers[0]?.name })
    if (phase.name !== 'draw') return { text, waitingFor: phase.name === 'choose' ? drawers : [] }
    return { text, durationMs, waitingFor: stillToFinish(players, [phase.drawerId, ...phase.solved]) }
  },
  music: () => import('./music'),
  SettingsForm: lazy(async () => ({ default: (await import('./forms')).SettingsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./forms')).HowToPlay })),
  Practise: lazy(async () => ({ default: (await import('./forms')).Practise })),
  Poster: lazy(async () => ({ default: (await import('./Poster')).Poster })),
  Screen: preloadable(() => import('./Screen')),
  Result: preloadable(async () => ({ default: (await import('./Result')).LiveResult })),
  history: {
    Summary: lazy(async () => ({ default: (await import('./Result')).StoredSummary })),
  },
})
