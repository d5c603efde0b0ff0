import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { Player } from './support/player'

/** Plays each step as it comes, until the end screen. `onTurn` runs with the pen in hand. */
async function playOn(player, onTurn) {
  const { page } = player
  const [ready, abstain] = [player.button('Ready to vote'), player.button('Abstain')]
  const [canvas, end] = [page.locator('.canvas-live'), page.locator('.summary')]
  for (;;) {
    await canvas.or(ready).or(abstain).or(player.answerField).or(end).first().waitFor({ timeout: 90_000 })
    if (await end.isVisible()) return
    if (await canvas.isVisible()) {
      await onTurn()
      await player.draw([0.3, 0.3], [0.6, 0.5])
      await player.press('Done')
      await canvas.waitFor({ state: 'hidden' })
      await expect(page.locator('.guide')).toHaveCount(0)
    } else if (await ready.isVisible()) {
      await player.press(ready)
      await abstain.waitFor()
    } else if (await abstain.isVisible()) {
      await player.press(abstain)
      await player.answerField.waitFor()
    } else {
      await player.answer('cat')
      await player.answerField.waitFor({ state: 'hidden' })
    }
  }
}

test('one person learns and finishes a game from the home screen, and then tries the other role', async ({
  openApp,
}) => {
  test.slow()
  const { app, page } = await openApp()
  const player = new Player(page, 'Host')
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(900, 640))
  await player.press('Practise')
  for (const text of ['Moly fell asleep', 'must pass for one of them', 'takes turns', 'Then all vote']) {
    await player.sees(text)
    await expectAccessible(page)
    await player.press('Next')
  }
  await player.press(page.getByRole('button', { name: 'Be a ghost' }))
  await player.sees('You are a ghost')
  let turns = 0
  await playOn(player, async () => {
    await expect(page.locator('.guide-picker')).toContainText('trace')
    // Nothing is picked for them, and what they pick stays for their next turn.
    await expect(page.locator('.board .guide')).toHaveCount(turns++ === 0 ? 0 : 1)
    const bar = page.locator('button.word-bar')
    await bar.dispatchEvent('pointerdown')
    const picture = await bar.locator('.guide path').getAttribute('d')
    await expectAccessible(page)
    await bar.dispatchEvent('pointerup')
    if (turns === 1)
      await player.press(page.locator('.guide-picker button', { has: page.locator(`path[d="${picture}"]`) }).first())
    await expect(page.locator('.board .guide path')).toHaveAttribute('d', picture)
  })
  const { standings, pictures } = await player.readSummary()
  expect(standings.filter(({ name }) => name.startsWith('CPU'))).toHaveLength(3)
  expect(pictures[0]).toHaveLength(4)
  await expectAccessible(page)
  await player.press('Lobby')
  await player.sees('own packs are off')
  await expectAccessible(page)

  await player.press('Leave room')
  await player.press('Practise')
  await player.press(page.getByRole('button', { name: 'Be the human' }))
  await player.sees('You are the human')
  await expect(page.locator('.coach')).toHaveCount(0)
  await page.locator('.canvas-live').waitFor({ timeout: 60_000 })
  await expect(page.locator('.board .guide')).toHaveCount(0)
  await player.press('Picture 2')
  await expect(page.locator('.board .guide')).toHaveCount(1)
})
