import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readData } from '../support/saves'
import { playOn, startRun } from '../support/solo'
import { beforeLastMove } from '../support/tiles'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { SoloPlayer } from './support/solo-player'

const { run } = playOn(startRun('2048', 'even-3', 'hangul'), { wildOneIn: 1e9 })
const KEYS = { up: 'w', left: 'a', down: 's', right: 'd' }

for (const screen of [PHONE, { viewport: { width: 900, height: 640 } }]) {
  test(`in Korean the name pad opens on Hangul and composes it, ${screen.viewport.width} px wide`, async ({
    openBrowser,
    newFolder,
    later,
  }) => {
    const dataDir = leaveSave(newFolder(), beforeLastMove(run), { language: 'ko', name: 'Before' })
    const command = serve(dataDir)
    later(() => command.stop())
    const page = await openBrowser(screen)
    await page.goto(await command.printed(ARCADE_LINE))
    const player = new SoloPlayer({ page }, { touch: screen.hasTouch })
    await player.press(page.getByRole('button', { name: '2048' }))
    await player.press(page.getByRole('button', { name: /^이어 하기/ }))
    await player.board.press(KEYS[run.actions.at(-1)[1].to])
    await player.press('다음')

    for (const key of [...'ㅎㅏㄴㅓ', '지우기', 'ㅏ', '띄어쓰기']) await player.press(key)
    await expectAccessible(page)
    for (const key of ['숫자', '2', '영문', 'b']) await player.press(key)
    await expectAccessible(page)
    await player.press('확인')
    await expect.poll(() => readData(dataDir, 'rankings.json').entries[0].name).toBe('하나 2b')
    await expect.poll(() => readData(dataDir, 'settings.json').name).toBe('하나 2b')
  })
}
