import type { TowerDefenseEvent } from '../../../shared/games/tower-defense/state'
import { GRADES } from '../../../shared/games/tower-defense/tuning'
import { useFeedEvents } from '../../stage/feed'
import { play, type Sound } from '../../stage/sound'
import type { DefenseFeed } from './input'

const SOUNDS: Record<TowerDefenseEvent['type'], Sound | null> = {
  stage: 'day',
  cleared: 'caught',
  upgraded: 'arrive',
  drawn: 'pop',
  merged: 'sparkle',
  sold: 'coin',
  fired: 'shot',
  splashed: null,
  chained: null,
  healed: null,
  offered: 'yourTurn',
  chose: 'sparkle',
  grew: 'sparkle',
  paid: 'coin',
  warned: 'tick',
  tricked: 'boom',
  leaked: 'leak',
  killed: 'coin',
}

export function useSounds(feed: DefenseFeed): void {
  useFeedEvents(feed, (event) => {
    const sound = SOUNDS[event.type]
    // A better tower sounds higher.
    if (sound) play(sound, 'tower' in event ? 4 * GRADES.indexOf(event.tower.grade) : 0)
  })
}
