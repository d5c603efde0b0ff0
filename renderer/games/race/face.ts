import { lazy } from 'react'
import { createStore } from 'zustand'
import type { RunNews } from '../../../shared/games/race/batch'
import { LiveRuns } from '../../../shared/games/race/live-runs'
import { raceSpec } from '../../../shared/games/race/spec'
import type { RaceView } from '../../../shared/games/race/state'
import type { GameLink } from '../../../shared/link'
import { lengthName } from '../../i18n'
import { defineFace } from '../../party/contract'
import { loadGame } from '../../play/games'
import { preloadable } from '../../ui/preloadable'
import type { RaceNews, RaceStreams } from './live'

function connect(link: GameLink): RaceStreams {
  const store = createStore<RaceNews>(() => ({ latest: null, rollbacks: 0 }))
  let live: LiveRuns | null = null
  function runsOf(raceId: string): LiveRuns {
    if (live?.raceId !== raceId) live = new LiveRuns(raceId, async (batch) => (await link.send('race', batch)) === null)
    return live
  }
  link.on('standings', (latest: RaceNews['latest']) => store.setState({ latest }))
  link.on('runs', ({ raceId, runs }: { raceId: string; runs: RunNews[] }) => {
    const changedOwn = runs.map((run) => runsOf(raceId).receive(run))
    if (changedOwn.includes(true)) store.setState(({ rollbacks }) => ({ rollbacks: rollbacks + 1 }))
  })
  // Another tab may play on from here.
  link.on('closing', () => (live = null))
  return { store, runsOf }
}

export const raceFace = defineFace({
  spec: raceSpec,
  wording: { en: () => import('./en'), ko: () => import('./ko') },
  connect,
  preload: ({ game }) =>
    loadGame(game).then(({ Screen, Board }) => Promise.all([Screen.preload?.(), Board.preload?.()])),
  describe: (t, { game, seconds }) => [t('race.name'), t(`${game}.name`), lengthName(t, seconds)],
  minutes: ({ seconds }) => seconds / 60,
  Poster: lazy(async () => ({ default: (await import('./Poster')).Poster })),
  cue(t, { phase, course }: RaceView) {
    if (phase === 'racing') return { text: t('race.cues.racing'), durationMs: course.seconds * 1000 }
    return { text: t(phase === 'countdown' ? 'race.cues.countdown' : 'race.cues.finished') }
  },
  music: () => import('./music'),
  SettingsForm: lazy(async () => ({ default: (await import('./RaceForm')).RaceForm })),
  RoundFields: lazy(async () => ({ default: (await import('./RaceForm')).RaceFields })),
  HowToPlay: lazy(async () => ({ default: (await import('./RaceForm')).RaceHelp })),
  Screen: preloadable(async () => ({ default: (await import('./RaceScreen')).RaceScreen })),
  WarmUp: preloadable(async () => ({ default: (await import('./RaceScreen')).WarmUp })),
  Result: preloadable(async () => ({ default: (await import('./RaceScreen')).RaceResult })),
})
