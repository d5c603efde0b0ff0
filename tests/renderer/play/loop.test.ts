import { afterEach, expect, it, vi } from 'vitest'
import { Loop } from '../../../renderer/play/loop'
import { rules2048 } from '../../../shared/games/2048/rules'
import { friendsPang } from '../../../shared/games/friendspang/rules'
import { towerDefense } from '../../../shared/games/tower-defense/rules'
import { DIRECTIONS } from '../../../shared/grid'
import { newRun } from '../../../shared/solo/rules'
import { defend, playDefense } from '../../support/defender'
import { finishedRun, resume, startRun } from '../../support/solo'

/** A screen that shows a frame when the test says so. */
function screen() {
  let [next, nowMs] = [null, 0]
  vi.stubGlobal('requestAnimationFrame', (callback) => (next = callback))
  vi.stubGlobal('cancelAnimationFrame', () => (next = null))
  return (frames, frameMs) => {
    for (let frame = 0; frame < frames; frame++) next?.((nowMs += frameMs))
  }
}

afterEach(() => vi.unstubAllGlobals())

const liveLoop = () => new Loop(friendsPang, newRun(friendsPang, 'classic', 'loop'), true)

it.each([24, 60, 144])('runs 30 ticks a second on a screen of %i Hz', (hertz) => {
  const [show, loop] = [screen(), liveLoop()]
  loop.start()
  show(10 * hertz + 1, 1000.01 / hertz)
  expect(loop.run.ticks).toBe(300)
})

it('charges the player nothing for a pause, and little for a stall', () => {
  const [show, loop] = [screen(), liveLoop()]
  const stop = loop.start()
  show(11, 100)
  stop()
  show(1, 60_000)
  loop.start()
  show(1, 60_000)
  expect(loop.run.ticks).toBe(30)
  show(1, 60_000)
  expect(loop.run.ticks).toBe(36)
})

it('replays to the same end at any speed, takes no action, and seeks either way', () => {
  const { run, state } = finishedRun('replayed')
  const [show, loop] = [screen(), new Loop(friendsPang, structuredClone(run), false)]
  loop.start(4)
  show(1200, 16)
  expect(loop.state).toEqual(state)
  for (const ticks of [700, 1500, 100]) {
    loop.seek(ticks)
    expect(loop.act({ swap: 0, to: 'right' })).not.toBeNull()
    expect(loop.state).toEqual(resume({ ...run, ticks }).state)
  }
  expect(loop.run).toEqual(run)
})

it('ends a tower defense in the same state at 1× and at 3×', () => {
  const { run } = playDefense(startRun('tower-defense', 'field-normal', 'speeds'), defend, (state) => state.stage === 4)
  const endAt = (speed, frameMs) => {
    const [show, loop] = [screen(), new Loop(towerDefense, structuredClone(run), true)]
    loop.start(speed)
    while (!loop.playback.summary.over) show(1, frameMs)
    return [loop.run.ticks, loop.state]
  }
  const [ticks, state] = endAt(1, 16.7)
  expect(ticks - run.ticks).toBeGreaterThan(1000)
  expect(endAt(3, 23)).toEqual([ticks, state])
})

it('keeps at most two seconds of thought between the moves of an untimed game', () => {
  const [show, loop] = [screen(), new Loop(rules2048, newRun(rules2048, 'even-4', 'loop'), true)]
  loop.start()
  show(500, 100)
  DIRECTIONS.find((to) => loop.act({ type: 'slide', to }) === null)
  show(500, 100)
  expect([loop.run.actions[0][0], loop.run.ticks]).toEqual([60, 120])
})
