import { expect, it } from 'vitest'
import { checkRun, checkRunFile, explain } from '../../../electron/solo/check'
import { manualClock } from '../../support/clock'
import { finishedRun, playOn, startRun } from '../../support/solo'

const { run, summary } = finishedRun('checked')
const text = JSON.stringify(run)
const check = (content) => checkRunFile(Buffer.from(content), manualClock())
const changed = (change) => JSON.stringify({ ...run, ...change })
const withAction = (index, action) => changed({ actions: run.actions.with(index, action) })

it.each([
  ['as exported', text],
  ['as an editor saves it', `\ufeff${JSON.stringify(run, null, 2).replaceAll('\n', '\r\n')}\r\n`],
  ['copied from the data folder', JSON.stringify({ version: 1, data: run })],
  ['with a score written into it', changed({ score: 999_999_999 })],
])('finds the score of a run %s', async (_, content) => {
  expect(await check(content)).toEqual({ ok: true, run, summary })
})

it('takes an unfinished run for what it is', async () => {
  const half = playOn(startRun('friendspang', 'classic', 'half'), { toTick: 900 })
  expect((await check(JSON.stringify(half.run))).summary).toEqual({ ...half.summary, over: false })
})

it.each([
  ['empty', '', 'damaged', 'JSON'],
  ['cut off', text.slice(0, -9), 'damaged', 'JSON'],
  ['another kind of JSON', '[1, 2]', 'damaged', 'game'],
  ['without its seed', changed({ seed: undefined }), 'damaged', 'seed'],
  ['with an action at no tick', withAction(0, ['soon', {}]), 'damaged', 'actions'],
  ['of an unknown game', changed({ game: 'chess' }), 'unknownGame', 'chess'],
  ['of an unknown mode', changed({ mode: 'constructor' }), 'unknownGame', 'friendspang constructor'],
  ['from newer rules', changed({ rulesVersion: 99 }), 'newer', '99'],
  ['with a move before the board is full', withAction(0, [1, run.actions[0][1]]), 'illegal', '#1: notNow'],
  ['with a move off the board', withAction(0, [run.actions[0][0], { swap: 0, to: 'up' }]), 'illegal', '#1: offBoard'],
  [
    'with a move that is none',
    withAction(2, [run.actions[2][0], { swap: 49, to: 'up' }]),
    'illegal',
    '#3: unknownAction',
  ],
  ['with moves out of order', withAction(3, [-1, run.actions[3][1]]), 'illegal', '#4: outOfOrder'],
  [
    'with a move after its last tick',
    changed({ ticks: run.actions.at(-1)[0] - 1 }),
    'illegal',
    `#${run.actions.length}: afterTheEnd`,
  ],
  ['that runs on after its end', changed({ ticks: run.ticks + 1 }), 'pastTheEnd', ''],
  ['of too many ticks', changed({ ticks: 2 ** 50 }), 'tooLong', ''],
  ['of too many actions', changed({ actions: Array(100_001).fill([0, 0]) }), 'tooLong', ''],
  ['in too large a file', text.padEnd(8_000_001), 'tooLarge', ''],
])('refuses a run %s', async (_, content, cause, detail) => {
  const verdict = await check(content)
  expect(verdict).toEqual({ ok: false, cause, detail: expect.stringContaining(detail) })
  expect(explain(verdict)).toContain(detail)
})

it('gives the thread back every 2 ms', async () => {
  let [nowMs, longestMs, turnStartMs, isDone] = [0, 0, 0, false]
  const clock = { now: () => (nowMs += 0.25) }
  const checking = checkRun(run, clock).finally(() => (isDone = true))
  while (!isDone) {
    longestMs = Math.max(longestMs, nowMs - turnStartMs)
    turnStartMs = nowMs
    await new Promise(setImmediate)
  }
  expect([longestMs, nowMs > 20, (await checking).summary]).toEqual([2.25, true, summary])
})
