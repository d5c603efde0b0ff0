import { useEffect } from 'react'
import type { FriendsPangEvent } from '../../../shared/games/friendspang/state'
import { useFeedEvents } from '../../stage/feed'
import { play, playRising, type Sound } from '../../stage/sound'
import { secondsLeft, urgencyOf, type PangFeed } from './input'

const SOUNDS: Record<Exclude<FriendsPangEvent['type'], 'popped' | 'landed'>, Sound> = {
  started: 'go',
  swapped: 'swish',
  undone: 'refused',
  blast: 'boom',
  made: 'sparkle',
  bombDropped: 'arrive',
  fever: 'fever',
  redealt: 'shuffle',
  timeUp: 'timeUp',
  goalMet: 'fever',
  melted: 'coin',
  cracked: 'shot',
  delivered: 'caught',
  spread: 'leak',
}

export function useSounds(feed: PangFeed): void {
  useFeedEvents(feed, ({ type }) => {
    const step = Math.max(feed.state.cascade, feed.state.combo) - 1
    if (type === 'popped') playRising('pop', step)
    else if (type !== 'landed') play(SOUNDS[type])
  })

  useEffect(() => {
    let last = secondsLeft(feed.state)
    return feed.onFrame(() => {
      const seconds = secondsLeft(feed.state)
      if (seconds === last - 1 && urgencyOf(feed.state) === 'panic') play('tick', 10 - seconds)
      last = seconds
    })
  }, [feed])
}
