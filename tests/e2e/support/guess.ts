import { WORDS } from '../../../shared/words/built-in'
import { expect } from './arcade'

const choicesOf = ({ page }) => page.locator('.word-choices button')

export async function nextDrawer(players) {
  let drawer
  await expect(async () => {
    const counts = await Promise.all(players.map((player) => choicesOf(player).count()))
    drawer = players[counts.indexOf(3)]
    expect(drawer).toBeDefined()
  }).toPass()
  return drawer
}

export async function pickWord(drawer) {
  await drawer.press(choicesOf(drawer).first())
  const spelling = await drawer.page.locator('.subject-draw').innerText()
  return WORDS.find((word) => word.en === spelling || word.ko === spelling)
}
