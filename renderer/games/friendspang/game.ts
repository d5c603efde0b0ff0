import { friendsPang } from '../../../shared/games/friendspang/rules'
import { MODES } from '../../../shared/games/friendspang/tuning'
import { defineGame } from '../../play/contract'
import { preloadable } from '../../ui/preloadable'
import { HowToPlay } from './HowToPlay'
import { campaign } from './worlds'

export const friendsPangGame = defineGame({
  rules: friendsPang,
  // Konva loads with it.
  Screen: preloadable(() => import('./Screen')),
  Board: preloadable(() => import('./Board')),
  HowToPlay,
  modeChoices: (t) => [
    {
      label: t('solo.mode'),
      options: Object.values(MODES).map(({ id }) => ({ id, ...t(`friendspang.modes.${id}`, { returnObjects: true }) })),
    },
  ],
  campaign,
  lastWord(t, { journey }) {
    if (!journey) return { word: t('friendspang.theEnd') }
    const why = journey.movesLeft > 0 ? t('friendspang.journey.noRoom') : t('friendspang.journey.outOfMoves')
    return journey.isWon ? { word: t('friendspang.journey.won') } : { word: t('friendspang.journey.lost'), why }
  },
  music: () => import('./music'),
  danger: ({ journey, ticksLeft, limitTicks }) =>
    journey ? (journey.isWon ? 0 : 1 - journey.movesLeft / 16) : 1 - ticksLeft / limitTicks,
  playsWhilePaused: false,
  topSpeed: 1,
})
