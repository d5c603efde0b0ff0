import { lazy } from 'react'
import { towerDefense } from '../../../shared/games/tower-defense/rules'
import { bossOf, danger, hasWon } from '../../../shared/games/tower-defense/stages'
import { DIFFICULTIES, MAP_IDS } from '../../../shared/games/tower-defense/tuning'
import { nextUnlock, starsFor } from '../../../shared/games/tower-defense/unlocks'
import { starsIn } from '../../../shared/solo/progress'
import { defineGame } from '../../play/contract'
import { preloadable } from '../../ui/preloadable'
import { HowToPlay } from './HowToPlay'
import { Tally } from './Tally'

export const towerDefenseGame = defineGame({
  rules: towerDefense,
  Screen: preloadable(() => import('./Screen')),
  Board: preloadable(() => import('./Board')),
  Guide: lazy(() => import('./Guide')),
  Tally,
  HowToPlay,
  modeChoices: (t) => [
    {
      label: t('tower-defense.map'),
      options: MAP_IDS.map((id) => ({ id, ...t(`tower-defense.maps.${id}`, { returnObjects: true }) })),
    },
    {
      label: t('tower-defense.difficulty'),
      options: DIFFICULTIES.map((id) => ({ id, name: t(`tower-defense.difficulties.${id}`) })),
    },
    {
      label: t('solo.mode'),
      options: [
        { id: '', name: t('tower-defense.classic'), text: t('tower-defense.pitches.classic') },
        { id: 'expedition', name: t('tower-defense.expedition'), text: t('tower-defense.pitches.expedition') },
      ],
    },
  ],
  nextGoal(t, progress) {
    if (starsIn(progress) === 0) return t('tower-defense.expedition')
    const type = nextUnlock(progress)
    return type && t('tower-defense.deck.goal', { name: t(`tower-defense.types.${type}`), stars: starsFor(type) })
  },
  lastWord(t, state) {
    const { ending, survived, limit } = state
    const why = t(`tower-defense.endings.${ending ?? 'retired'}`, { survived, limit })
    if (ending === 'retired') return { word: t('tower-defense.clear'), why }
    return { word: t('tower-defense.gameOver'), why: hasWon(state) ? `${why} ${t('tower-defense.clearStands')}` : why }
  },
  music: () => import('./music'),
  danger: (state) => Math.max(danger(state), bossOf(state) ? 0.75 : 0),
  playsWhilePaused: true,
  topSpeed: 3,
})
