import { STAGES } from '../../shared/games/friendspang/stages'
import { bestFreeCell, defend, playDefense } from '../support/defender'
import { explorer } from '../support/expedition'
import { JOURNEY_BOTS, playStage } from '../support/journey'
import { Playback } from '../../shared/solo/playback'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { finishedRun, playOn, startRun } from '../support/solo'

export const SCENE_SECONDS = 4

/** The four seconds in which most tiles pop in fever, among twenty games played faster than any person could. */
export function feverCascade() {
  const scenes = Array.from({ length: 20 }, (_, index) => {
    const pops = []
    const playback = finishedRun(`frames ${index}`, 'blitz', {
      thinkTicks: 8,
      emit: (event, { state, tick }) => {
        if (event.type === 'popped' && state.feverTicks > 0) pops.push({ second: tick / 30, tiles: event.tiles.length })
      },
    })
    return Array.from({ length: 55 }, (_, from) => {
      const within = pops.filter(({ second }) => second >= from && second < from + SCENE_SECONDS)
      return { run: playback.run, from, speed: 1, load: within.reduce((sum, { tiles }) => sum + tiles, 0) }
    })
  })
  return busiest(scenes.flat())
}

/**
 * An endless game on the Loop: played well, and then with all its gold spent on filling every cell. The scene
 * is the twelve seconds with most enemies, just short of the 80 that end the game.
 */
function crowdedLoop(seed, fillingFrom) {
  const playback = startRun('tower-defense', 'loop-easy', seed)
  const { state } = playback
  const crowds = []
  while (!playback.summary.over) {
    const cell = bestFreeCell(state)
    const fill = cell === undefined ? null : { type: 'draw', cell }
    const action = state.phase === 'cleared' ? { type: 'next' } : state.stage < fillingFrom ? defend(state) : fill
    if (action) playback.act(action)
    playback.extend(5)
    if (playback.tick % 30 === 0) crowds[playback.tick / 30] = cell === undefined ? state.enemies.live.length : 0
  }
  const seconds = 3 * SCENE_SECONDS
  return Array.from({ length: crowds.length - seconds - 1 }, (_, from) => {
    const within = Array.from(crowds.slice(from, from + seconds + 1), (count) => count ?? 0)
    return { run: playback.run, from, speed: 3, load: Math.min(...within) }
  })
}

export function fullBoard() {
  const scenes = [0, 1, 2, 3, 4, 5].flatMap((seed) =>
    [12, 14, 16].flatMap((stage) => crowdedLoop(`frames ${seed}`, stage)),
  )
  return busiest(scenes)
}

/** Every stretch of a run that fills a scene at this speed, with the load of its events. */
function stretchesOf(run, speed, loadOf) {
  const [playback, loads] = [new Playback(SOLO_RULES[run.game], run), Array(Math.ceil(run.ticks / 30) + 1).fill(0)]
  playback.advance(run.ticks, (event) => (loads[Math.floor(playback.tick / 30)] += loadOf(event)))
  const seconds = speed * SCENE_SECONDS
  return loads.slice(seconds + 2).map((_, from) => {
    return { run, from, speed, load: loads.slice(from, from + seconds).reduce((sum, each) => sum + each) }
  })
}

/** The four seconds in which most tiles pop, among five games of each stage of the last world. */
export function journeyFinale() {
  const runs = Object.values(STAGES)
    .slice(-10)
    .flatMap((stage) => [0, 1, 2, 3, 4].map((seed) => playStage(stage, `frames ${seed}`, JOURNEY_BOTS.sensible).run))
  return busiest(
    runs.flatMap((run) => stretchesOf(run, 1, ({ type, tiles }) => (type === 'popped' ? tiles.length : 0))),
  )
}

/** The twelve seconds with most shots, jumps, kills and tricks, among ten Expeditions that are hard fought. */
export function expeditionFight() {
  const bot = explorer({ deck: ['power', 'speed', 'chain', 'poison', 'gold'] })
  const runs = Array.from(
    { length: 10 },
    (_, seed) => playDefense(startRun('tower-defense', 'loop-normal-expedition', `frames ${seed}`), bot).run,
  )
  return busiest(runs.flatMap((run) => stretchesOf(run, 3, () => 1)))
}

/** The fullest four seconds of a game on the 6 × 6 board, at about 20 moves a second. */
export function crowdedTiles() {
  const playback = startRun('2048', 'even-6', 'frames')
  const tiles = []
  playOn(playback, {
    thinkTicks: 2,
    wildOneIn: 1e9,
    afterTick: () => tiles.push(playback.state.board.filter(Boolean).length),
  })
  const scenes = Array.from({ length: Math.floor(tiles.length / 30) - SCENE_SECONDS - 1 }, (_, from) => {
    const within = tiles.slice(from * 30, (from + SCENE_SECONDS) * 30)
    return {
      run: playback.run,
      from,
      speed: 1,
      load: Math.round(within.reduce((sum, count) => sum + count) / within.length),
    }
  })
  return busiest(scenes)
}

const busiest = (scenes) => scenes.reduce((best, scene) => (scene.load > best.load ? scene : best))
