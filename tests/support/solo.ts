import { SOLO_RULES } from '../../shared/catalog/solo'
import { movesOf } from '../../shared/games/friendspang/moves'
import { PERKS } from '../../shared/games/tower-defense/perks'
import { AIMS } from '../../shared/games/tower-defense/state'
import { TOWER_TYPES } from '../../shared/games/tower-defense/tuning'
import { DIRECTIONS } from '../../shared/grid'
import { below, pick, seededRandom, shuffled } from '../../shared/random'
import { Playback } from '../../shared/solo/playback'
import { newRun } from '../../shared/solo/rules'
import { explorer } from './expedition'

/** For each game: an action worth making (or none), and any action at all, legal or not. */
export const PLAYERS = {
  friendspang: {
    sensible(state, luck) {
      const moves = state.phase === 'playing' && (state.isSettled || state.tuning.blitz) ? [...movesOf(state)] : []
      return moves.length > 0 ? pick(luck, moves) : null
    },
    wild: (luck) => (below(luck, 6) ? { swap: below(luck, 49), to: pick(luck, DIRECTIONS) } : { tap: below(luck, 49) }),
  },
  'tower-defense': {
    sensible: explorer(),
    wild(luck, state) {
      const someCell = () =>
        state.towers.length > 0 && below(luck, 2) ? pick(luck, state.towers).cell : below(luck, 225)
      const cell = someCell()
      return pick(luck, [
        { type: 'draw', cell },
        { type: 'draw', cell: pick(luck, state.route) },
        { type: 'sell', cell },
        { type: 'merge', cell },
        { type: 'merge', cell, with: someCell() },
        { type: 'aim', cell, aim: pick(luck, AIMS) },
        { type: 'upgrade', upgrade: pick(luck, Object.keys(state.levels)) },
        { type: pick(luck, ['next', 'retire']) },
        ...(state.plan
          ? [
              { type: 'perk', perk: pick(luck, PERKS) },
              { type: 'deck', towers: shuffled(luck, TOWER_TYPES).slice(4 + below(luck, 2)) },
            ]
          : []),
      ])
    },
  },
  2048: {
    // Careless, or a game on the largest board would never end.
    sensible: (_state, luck) => ({ type: 'slide', to: pick(luck, DIRECTIONS) }),
    wild: (luck) => ({ type: pick(luck, ['slide', 'slide', 'hint', 'undo', 'retire']), to: pick(luck, DIRECTIONS) }),
  },
}

export function startRun(game, mode, seed, rules = SOLO_RULES[game]) {
  return new Playback(rules, newRun(rules, mode, seed))
}

/** Plays on as a person might: a pause of up to `thinkTicks`, then an action, one in `wildOneIn` of them thoughtless. */
export function playOn(playback, { toTick = Infinity, thinkTicks = 40, wildOneIn = 5, emit, afterTick } = {}) {
  const { sensible, wild } = PLAYERS[playback.run.game]
  const luck = seededRandom(`${playback.run.seed} player from ${playback.tick}`)
  const isDone = () => playback.summary.over || playback.tick >= toTick
  const hear = (event) => emit?.(event, playback)
  while (!isDone()) {
    const action = below(luck, wildOneIn) === 0 ? wild(luck, playback.state) : sensible(playback.state, luck)
    if (action) playback.act(action, hear)
    for (let wait = 1 + below(luck, thinkTicks); wait > 0 && !isDone(); wait--) {
      playback.extend(1, hear)
      afterTick?.()
    }
  }
  return playback
}

export const finishedRun = (seed, mode = 'blitz', options = {}) => playOn(startRun('friendspang', mode, seed), options)

export function resume(run) {
  const playback = new Playback(SOLO_RULES[run.game], structuredClone(run))
  playback.advance(run.ticks)
  return playback
}

/** Plays step by step, and keeps every event. */
export function listen(playback) {
  const events = []
  const hear = (event) => events.push(event)
  const heard = (type) => events.filter((event) => event.type === type)
  function until(isDone) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > 10_000) throw new Error('It never happened')
      playback.extend(1, hear)
    }
  }
  return { heard, until, act: (action) => playback.act(action, hear), wait: (ticks) => playback.extend(ticks, hear) }
}
