import { useEffect } from 'react'
import { rankOf } from '../../../shared/games/2048/lines'
import { play, playRising, type Sound } from '../../stage/sound'
import type { Feed2048 } from './input'

const SOUNDS = { slid: 'swish', undone: 'shuffle', hinted: 'sparkle', won: 'fever' } satisfies Record<string, Sound>

export function useSounds(feed: Feed2048): void {
  useEffect(
    () =>
      feed.onEvent((event) => {
        if (event.type !== 'slid' || event.points === 0) return play(SOUNDS[event.type])
        playRising('pop', rankOf(event.points) - 2)
      }),
    [feed],
  )
}
