import AxeBuilder from '@axe-core/playwright'
import { expect } from './arcade'

/** Nothing serious from axe, and a page that neither scrolls nor spills sideways. */
export async function expectAccessible(page) {
  // Text that is still fading in has too little contrast, and more may appear while axe loads.
  const watcher = await page.evaluateHandle(() => {
    function finishAnimations() {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish()
      }
    }
    finishAnimations()
    const observer = new MutationObserver(finishAnimations)
    observer.observe(document, { subtree: true, childList: true, attributes: true })
    return observer
  })
  // Legacy mode opens no second page, which Electron cannot do.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  await watcher.evaluate((observer) => observer.disconnect())
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  )
  const spill = () =>
    page
      .locator('main')
      .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight])
  // Text is laid out again as its fonts arrive.
  await expect.poll(spill).toEqual([0, 0])
}
