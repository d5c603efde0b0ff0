import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { SOLO_RULES } from '../../../shared/catalog/solo'
import { MAX_RUN_ACTIONS, MAX_RUN_TICKS } from '../../../shared/formats/run'
import { seededRandom } from '../../../shared/random'
import { Playback } from '../../../shared/solo/playback'
import { newRun } from '../../../shared/solo/rules'
import { PLAYERS, playOn, resume, startRun } from '../../support/solo'

const everyMode = Object.values(SOLO_RULES).flatMap(({ id, modes }) => Object.keys(modes).map((mode) => [id, mode]))
const SEEDS = ['a', '씨앗', '']

describe.each(everyMode)('%s, %s', (game, mode) => {
  it('replays as it was played, event for event', () => {
    for (const seed of SEEDS) {
      const [heardLive, heardAgain] = [[], []]
      const live = playOn(startRun(game, mode, seed), { emit: (event) => heardLive.push(JSON.stringify(event)) })
      const again = new Playback(live.rules, JSON.parse(JSON.stringify(live.run)))
      expect(again.advance(Infinity, (event) => heardAgain.push(JSON.stringify(event)))).toBeNull()
      expect([again.state, again.tick]).toEqual([live.state, live.run.ticks])
      expect(heardAgain).toEqual(heardLive)
      expect(live.summary.score).toBeGreaterThan(0)
    }
  })

  it('ends the same whether or not it was saved and resumed midway', () => {
    for (const [index, seed] of SEEDS.entries()) {
      const unbroken = playOn(startRun(game, mode, seed), { toTick: 10 + index * 777 })
      const resumed = resume(unbroken.run)
      expect(playOn(resumed).state).toEqual(playOn(unbroken).state)
      expect(resumed.run).toEqual(unbroken.run)
    }
  })

  it('is left untouched by a refused action', () => {
    const playback = startRun(game, mode, 'refusals')
    const luck = seededRandom('wild')
    let refused = 0
    for (let tries = 0; tries < 500; tries++) {
      const before = JSON.stringify([playback.state, playback.run])
      const heard = []
      if (playback.act(PLAYERS[game].wild(luck, playback.state), (event) => heard.push(event)) !== null) {
        refused++
        expect([JSON.stringify([playback.state, playback.run]), heard]).toEqual([before, []])
      }
      playback.extend(3)
    }
    expect(refused).toBeGreaterThan(20)
  })

  it('refuses what is no action, and anything after the end', () => {
    const playback = playOn(startRun(game, mode, 'end'), { toTick: 200 })
    for (const junk of [null, 7, 'left', {}, []]) expect(playback.act(junk)).toBe('unknownAction')
    expect(playOn(playback).act(PLAYERS[game].wild(seededRandom(''), playback.state))).toBe('gameOver')
  })

  it('keeps only integers in its state, which every engine agrees on', () => {
    const playback = startRun(game, mode, 'integers')
    const fractions = []
    const afterTick = () =>
      JSON.stringify(playback.state, (key, value) => {
        if (typeof value === 'number' && !Number.isInteger(value)) fractions.push(key)
        return value
      })
    playOn(playback, { toTick: 900, afterTick })
    expect(fractions).toEqual([])
  })

  it('has a recorded run of every rules version, which still gives its score', () => {
    const dir = join(import.meta.dirname, '../../fixtures/runs')
    for (let version = 1; version <= SOLO_RULES[game].version; version++) {
      const file = readdirSync(dir).find((name) => name.startsWith(`${game}-${mode}-v${version}-`))
      const run = JSON.parse(readFileSync(join(dir, file), 'utf8'))
      const playback = resume(run)
      expect([playback.played, playback.tick]).toEqual([run.actions.length, run.ticks])
      expect(playback.summary).toMatchObject({ over: true, score: Number(/(\d+)\.json$/.exec(file)[1]) })
    }
  })
})

describe('a game that would never end', () => {
  const endless = {
    ...SOLO_RULES.friendspang,
    start: () => ({ score: 0 }),
    act: (state) => (state.score++, null),
    tick: undefined,
    summary: ({ score }) => ({ over: false, won: false, assisted: false, score }),
  }
  const start = () => new Playback(endless, newRun(endless, 'classic', ''))

  it('ends at the limit on ticks', () => {
    const playback = start()
    playback.extend(MAX_RUN_TICKS + 5)
    expect([playback.run.ticks, playback.summary.over]).toEqual([MAX_RUN_TICKS, true])
  })

  it('ends at the limit on actions', () => {
    const playback = start()
    while (playback.act({ tap: 0 }) === null);
    expect(playback.summary).toMatchObject({ over: true, score: MAX_RUN_ACTIONS })
  })
})
