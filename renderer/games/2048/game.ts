import { lazy } from 'react'
import { rules2048 } from '../../../shared/games/2048/rules'
import { bestTile, hasJustWon, hasWon } from '../../../shared/games/2048/state'
import { DEALS, SIZES } from '../../../shared/games/2048/tuning'
import { defineGame } from '../../play/contract'
import { preloadable } from '../../ui/preloadable'
import { HowToPlay } from './HowToPlay'

export const game2048 = defineGame({
  rules: rules2048,
  Screen: preloadable(() => import('./Screen')),
  Board: preloadable(() => import('./Board')),
  Review: lazy(() => import('./Review')),
  HowToPlay,
  modeChoices: (t) => [
    { label: t('2048.deal'), options: DEALS.map((id) => ({ id, ...t(`2048.deals.${id}`, { returnObjects: true }) })) },
    { label: t('solo.board'), options: [...SIZES].sort().map((size) => ({ id: `${size}`, name: `${size}×${size}` })) },
  ],
  lastWord(t, state) {
    const why = t(`2048.endings.${state.ending ?? 'limit'}`, { tile: bestTile(state) })
    if (state.ending === 'retired' || hasJustWon(state)) return { word: t('2048.youWin'), why }
    return { word: t('2048.gameOver'), why: hasWon(state) ? `${why} ${t('2048.winStands')}` : why }
  },
  music: () => import('./music'),
  danger: ({ board }) => (board.filter((tile) => tile > 0).length / board.length) ** 2,
  playsWhilePaused: false,
  topSpeed: 1,
})
