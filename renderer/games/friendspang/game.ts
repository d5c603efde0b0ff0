import { lazy } from 'react'
import { friendsPang } from '../../../shared/games/friendspang/rules'
import { MODES } from '../../../shared/games/friendspang/tuning'
import { defineGame } from '../../play/contract'
import { HowToPlay } from './HowToPlay'
import { Poster } from './Poster'

export const friendsPangGame = defineGame({
  rules: friendsPang,
  // Konva loads with it.
  Screen: lazy(() => import('./Screen')),
  Board: lazy(() => import('./Board')),
  preload: () => import('./Screen'),
  Poster,
  HowToPlay,
  modeChoices: (t) => [
    {
      label: t('solo.mode'),
      options: Object.values(MODES).map(({ id }) => ({ id, ...t(`friendspang.modes.${id}`, { returnObjects: true }) })),
    },
  ],
  lastWord: (t) => ({ word: t('friendspang.theEnd') }),
  music: () => import('./music'),
  danger: ({ ticksLeft, limitTicks }) => 1 - ticksLeft / limitTicks,
  playsWhilePaused: false,
  topSpeed: 1,
})
