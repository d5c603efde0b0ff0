import { lazy } from 'react'
import { friendsPang } from '../../../shared/games/friendspang/rules'
import { defineGame } from '../../play/contract'
import { HowToPlay } from './HowToPlay'
import { Poster } from './Poster'

export const friendsPangGame = defineGame({
  rules: friendsPang,
  // Konva loads with it.
  Screen: lazy(() => import('./Screen')),
  Poster,
  HowToPlay,
  describeMode: (t, mode) => t(`friendspang.modes.${mode === 'blitz' ? 'blitz' : 'classic'}`, { returnObjects: true }),
  lastWord: (t) => t('friendspang.theEnd'),
})
