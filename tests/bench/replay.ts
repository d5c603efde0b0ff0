import { TICKS_PER_SECOND } from '../../shared/formats/run'
import { MAP_IDS } from '../../shared/games/tower-defense/tuning'
import { defend, playDefense } from '../support/defender'
import { explorer } from '../support/expedition'
import { startRun } from '../support/solo'
import { inScratchWithCleanUp, median, rounded } from './measure'
import { startArcade } from './servers'

const TURNS = 7

/** A player who never merges ends with the most towers, which is the most work. */
const RUNS = {
  merging: defend,
  crowded: (state) => defend(state, { merges: false }),
  endless: (state) => (state.phase === 'cleared' ? { type: 'next' } : defend(state)),
  expedition: explorer(),
}

function clearedRun(mode, choose) {
  for (let seed = 0; ; seed++) {
    const playback = playDefense(startRun('tower-defense', mode, `replay ${seed}`), choose)
    if (playback.summary.won) return playback.run
  }
}

/** The call that opening a run's file makes: it verifies the run, and stores nothing. */
async function verifyOnce(arcade, run) {
  const {
    value: verdict,
    ms,
    stallMs,
  } = await arcade.timeCall('runs.read', { bytes: Buffer.from(JSON.stringify(run)) })
  if (!verdict.ok) throw new Error(`The run was refused: ${verdict.cause}`)
  if (!verdict.summary.won) throw new Error('The run was not played to its win')
  return { tookMs: ms, stallMs }
}

async function measure(dataDir, later) {
  const arcade = await startArcade(dataDir, later)
  const results = []
  for (const map of MAP_IDS) {
    for (const [name, choose] of Object.entries(RUNS)) {
      const run = clearedRun(name === 'expedition' ? `${map}-easy-expedition` : `${map}-easy`, choose)
      const turns = []
      for (let turn = 0; turn < TURNS; turn++) turns.push(await verifyOnce(arcade, run))
      const [playMs, verifyMs] = [(run.ticks / TICKS_PER_SECOND) * 1000, median(turns.map(({ tookMs }) => tookMs))]
      results.push({
        speedup: playMs / verifyMs,
        playMs,
        verifyMs,
        stallMs: median(turns.map(({ stallMs }) => stallMs)),
      })
    }
  }
  const worst = results.reduce((a, b) => (b.speedup < a.speedup ? b : a))
  return {
    speedup: Math.round(worst.speedup),
    playSeconds: rounded(worst.playMs / 1000),
    verifyMs: rounded(worst.verifyMs),
    longestStallMs: rounded(Math.max(...results.map(({ stallMs }) => stallMs))),
  }
}

export const replay = { measure: () => inScratchWithCleanUp(measure), atLeast: { speedup: 1500 } }
