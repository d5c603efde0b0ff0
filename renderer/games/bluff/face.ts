import { lazy } from 'react'
import { sketchOf } from '../../../shared/drawing/sketch'
import { bluffSpec, type Step } from '../../../shared/games/bluff/spec'
import type { BluffView } from '../../../shared/games/bluff/view'
import { stillToFinish } from '../../../shared/party/players'
import { defineFace } from '../../party/contract'
import { preloadable } from '../../ui/preloadable'
import { describeChoice } from '../../words/WordChips'

export const bluffFace = defineFace({
  spec: bluffSpec,
  wording: { en: () => import('./en'), ko: () => import('./ko') },
  connect: sketchOf,
  describe: (t, settings, packs) => [
    t('bluff.name'),
    t('cup.rounds', { count: settings.rounds }),
    ...describeChoice(t, settings, packs),
  ],
  describeProgress(t, progress) {
    const { round, step } = progress as { round: number; step: Step }
    return `${t('cup.round', { round })} · ${t(`bluff.steps.${step}`)}`
  },
  minutes: ({ rounds, seconds: { draw, title, choose, reveal } }, players) =>
    (rounds * (draw + players * (0.8 * (title + choose) + reveal))) / 60,
  cue(t, { phase, players, durationMs }: BluffView) {
    if (phase.name === 'over') return null
    const text = t(`bluff.cues.${phase.name}`)
    if (!('doneIds' in phase)) return { text }
    const doneIds = phase.name === 'draw' ? phase.doneIds : [phase.artistId, ...phase.doneIds]
    return { text, durationMs, waitingFor: stillToFinish(players, doneIds) }
  },
  music: () => import('./music'),
  SettingsForm: lazy(async () => ({ default: (await import('./forms')).SettingsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./forms')).HowToPlay })),
  Practise: lazy(async () => ({ default: (await import('./forms')).Practise })),
  Poster: lazy(async () => ({ default: (await import('./Poster')).Poster })),
  Screen: preloadable(() => import('./Screen')),
  Result: preloadable(async () => ({ default: (await import('./Result')).LiveResult })),
  history: { Summary: lazy(async () => ({ default: (await import('./Result')).StoredSummary })) },
})
