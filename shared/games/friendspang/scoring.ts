import type { Announce, FriendsPangState } from './state'

function pointsPerTile({ tuning: { pointsPerTile: base, blitz }, combo, feverTicks }: FriendsPangState): number {
  if (!blitz) return base
  const bonus = Math.min(blitz.comboBonus * Math.max(0, combo - 1), blitz.maxComboBonus)
  return (base + bonus) * (feverTicks > 0 ? blitz.feverFactor : 1)
}

/** Counts one match or blast, and returns its points. After time-up it still scores, but builds nothing. */
export function scorePop(state: FriendsPangState, tiles: number, emit: Announce): number {
  const blitz = state.phase === 'playing' ? state.tuning.blitz : null
  state.cascade++
  state.idleTicks = 0
  if (blitz) state.combo++
  if (state.phase === 'playing' && state.tuning.tilesForBomb) state.gauge += tiles
  const points = tiles * pointsPerTile(state)
  state.score += points

  if (blitz && state.feverTicks === 0 && ++state.heat === blitz.matchesForFever) {
    state.heat = 0
    state.feverTicks = blitz.feverTicks
    emit({ type: 'fever' })
  }
  return points
}

/** One tick of the clock, which the combo and fever run on too. */
export function runClock(state: FriendsPangState, emit: Announce): void {
  state.idleTicks++
  if (state.journey) return
  state.ticksLeft--
  if (state.feverTicks > 0) state.feverTicks--
  if (state.idleTicks === state.tuning.blitz?.comboTicks) state.combo = state.heat = 0
  if (state.ticksLeft > 0) return
  state.phase = 'ending'
  state.feverTicks = state.heat = 0
  emit({ type: 'timeUp' })
}
