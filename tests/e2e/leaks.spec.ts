import { DEFAULT_SETTINGS } from '../../shared/settings'
import { writeData } from '../support/saves'
import { expect, test } from './support/arcade'
import { SoloPlayer } from './support/solo-player'

const GAMES = ['FriendsPang', 'Random Tower Defense', '2048']
const WARM_UP_LAPS = 6
/** An hour's worth, at a new game every minute. */
const LAPS = 20

test('switching among games leaves no stage, listener, node or memory behind', async ({ openApp, newFolder }) => {
  test.setTimeout(420_000)
  const dataDir = newFolder()
  const explained = ['friendspang/classic', 'tower-defense/loop', '2048/even']
  writeData(dataDir, 'settings.json', { ...DEFAULT_SETTINGS, explained })
  const { page } = await openApp({ dataDir })
  const player = new SoloPlayer({ page })
  const devTools = await page.context().newCDPSession(page)

  async function leftAfter(laps) {
    for (const name of Array(laps).fill(GAMES).flat()) {
      await player.press(page.getByRole('button', { name }))
      await player.press(page.getByRole('button', { name: /^(Continue|Start)/ }).first())
      await expect(page.locator('canvas').first()).toBeVisible()
      for (const key of ['ArrowLeft', 'ArrowDown', 'Escape']) await page.keyboard.press(key)
      await player.press('Save and leave')
      await player.press('Exit')
    }
    await expect(page.getByText('Continue at')).toHaveCount(3)
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage')
    return {
      stages: await page.evaluate(() => globalThis.Konva.stages.length),
      ...(await devTools.send('Memory.getDOMCounters')),
      heapBytes: (await devTools.send('Runtime.getHeapUsage')).usedSize,
    }
  }

  const [before, after] = [await leftAfter(WARM_UP_LAPS), await leftAfter(LAPS)]
  expect(after.stages).toBe(0)
  // Less than one for each lap.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(LAPS)
  expect(after.nodes - before.nodes).toBeLessThan(LAPS)
  // Compiled code grows for a while.
  expect(after.heapBytes - before.heapBytes).toBeLessThan(2e6)
})
