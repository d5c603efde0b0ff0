import { defend } from '../../shared/games/tower-defense/bot'

export { bestFreeCell, defend } from '../../shared/games/tower-defense/bot'

/** Plays at two actions a second, to the end or until `isDone`. */
export function playDefense(playback, choose = defend, isDone = () => false) {
  while (!playback.summary.over && !isDone(playback.state)) {
    const action = choose(playback.state)
    if (action) playback.act(action)
    playback.extend(15)
  }
  return playback
}
