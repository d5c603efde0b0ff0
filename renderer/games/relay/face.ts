import { lazy } from 'react'
import { createStore } from 'zustand'
import { sketchOf } from '../../../shared/drawing/sketch'
import type { PageFrame } from '../../../shared/games/relay/album'
import { relaySpec, stepsFor, type Step } from '../../../shared/games/relay/spec'
import type { GameLink } from '../../../shared/link'
import type { RelayView } from '../../../shared/games/relay/view'
import { stillToFinish } from '../../../shared/party/players'
import { defineFace } from '../../party/contract'
import { preloadable } from '../../ui/preloadable'
import { describeChoice } from '../../words/WordChips'
import type { RelayStreams } from './props'

/** It keeps the pictures of the chain that the album is open at. A page's id begins with its chain's. */
function connect(link: GameLink): RelayStreams {
  const pages = createStore<PageFrame[]>(() => [])
  const chainOf = ({ id }: PageFrame): number => parseInt(id)
  link.on('page', (page: PageFrame) =>
    pages.setState(
      (held) => [...held.filter((each) => chainOf(each) === chainOf(page) && each.id !== page.id), page],
      true,
    ),
  )
  return { sketch: sketchOf(link), pages }
}

export const relayFace = defineFace({
  spec: relaySpec,
  wording: { en: () => import('./en'), ko: () => import('./ko') },
  connect,
  describe: (t, settings, packs) => [
    t('relay.name'),
    t(`relay.presets.${settings.preset}.title`),
    ...describeChoice(t, settings, packs),
  ],
  describeProgress(t, progress) {
    const { page, pages, step } = progress as { page: number; pages: number; step: Step }
    return step === 'album' || step === 'review'
      ? t(`relay.steps.${step}`)
      : `${page}/${pages} · ${t(`relay.steps.${step}`)}`
  },
  minutes(settings, players) {
    const { draw, describe, album } = settings.seconds
    return (stepsFor(settings, players) * (0.4 * (draw + describe) + players * album)) / 60
  },
  cue(t, { phase, players, durationMs }: RelayView) {
    if (phase.name === 'over') return null
    const text = t(`relay.cues.${phase.name}`)
    const isWork = 'doneIds' in phase && phase.name !== 'look'
    return isWork ? { text, durationMs, waitingFor: stillToFinish(players, phase.doneIds) } : { text }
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
