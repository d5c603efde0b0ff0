import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect as expectPage } from '@playwright/test'
import { expect, it } from 'vitest'
import { PHONE } from '../e2e/support/arcade'
import { Player } from '../e2e/support/player'
import { newFolder } from '../support/folders'
import { ARCADE_LINE, CLI } from '../support/programs'
import { cable, machine } from './network'

const WAIT = { timeout: 40_000 }
const seen = (locator) => expectPage(locator.first()).toBeVisible(WAIT)

async function openArcade(computer, name) {
  const url = await computer.node(CLI, 'serve', '--no-open', '--data', newFolder()).printed(ARCADE_LINE)
  const page = await (await computer.browser()).newPage({ locale: 'en-US', viewport: { width: 1024, height: 680 } })
  await page.goto(url)
  return new Player(page, name)
}

it(
  'lets one arcade find another and play, with a phone on a slow link that is cut off for 20 s',
  { timeout: 300_000 },
  async () => {
    const [hostPc, laptop, phoneBox] = ['host', 'laptop', 'phone'].map(machine)
    await cable(hostPc, phoneBox, 'eth1', '192.168.78')
    await cable(hostPc, laptop, 'wlan0', '192.168.77')
    const [host, friend] = [await openArcade(hostPc, 'Host'), await openArcade(laptop, 'Friend')]
    await host.host('player')

    await friend.press('Join')
    await friend.press(friend.page.getByRole('button', { name: '192.168.77.1:7420' }))
    await friend.giveName()
    await friend.press('Join any room')
    expect(new URL(friend.page.url()).hostname).toBe('127.0.0.1')

    const port = await phoneBox
      .node(join(import.meta.dirname, 'slow-link.js'), '192.168.78.1', '7420')
      .printed(/^(\d+)\n/)
    const phone = new Player(await (await phoneBox.browser()).newPage({ ...PHONE, locale: 'en-US' }), 'Phone', {
      touch: true,
    })
    await phone.page.goto(`http://127.0.0.1:${port}`)
    await phone.giveName()
    await phone.press('Join any room')
    const players = [host, friend, phone]

    await host.changeRoomSettings(async (dialog) => {
      await dialog.getByRole('radiogroup', { name: 'Days' }).getByRole('radio', { name: '1' }).click()
      const seconds = { 'Role card': '2', 'Drawing turn': '120', Talk: '120', Vote: '2', Guess: '2', Result: '2' }
      for (const [label, value] of Object.entries(seconds))
        await dialog.getByLabel(label, { exact: true }).selectOption(value)
    })
    for (const guest of [friend, phone]) await guest.press('I’m ready')
    await host.press('Start game')

    let hasBeenCutOff = false
    for (let turn = 0; turn < 6; turn++) {
      let drawer
      await expect
        .poll(async () => {
          for (const player of players) if (await player.isDrawing()) return (drawer = player)
        }, WAIT)
        .toBeTruthy()
      const y = 0.1 + turn * 0.15
      const isCut = !hasBeenCutOff && drawer !== phone
      const card = isCut && (await phone.peek())
      if (isCut) phoneBox.ip('link set eth1 down')
      await drawer.draw([0.1, y], [0.3, y + 0.05], [0.5, y], [0.9, y])
      if (isCut) {
        await sleep(20_000)
        await seen(phone.page.getByText('Reconnecting'))
        phoneBox.ip('link set eth1 up')
        hasBeenCutOff = true
      }
      for (const player of players) await expect.poll(() => player.inkAt([0.8, y]), WAIT).toBeGreaterThan(0)
      if (isCut) expect(await phone.peek()).toBe(card)
      await drawer.press('Done')
      await expect.poll(() => drawer.isDrawing(), WAIT).toBe(false)
    }
    for (const player of players) await player.press('Ready to vote')
    for (const player of players) await seen(player.button('Rematch'))
    const [summary, ...others] = await Promise.all(players.map((player) => player.readSummary()))
    // Each player's two lines are three turns apart.
    expect(summary.pictures[0].map(({ reach }) => reach[3] - reach[2] >= 4)).toEqual([true, true, true])
    expect(others).toEqual([summary, summary])
  },
)

it('lets the owner switch address, and follows a change of network', { timeout: 120_000 }, async () => {
  const [hostPc, other] = ['host', 'other'].map(machine)
  await cable(hostPc, other, 'eth0', '192.168.78')
  await cable(hostPc, other, 'wlan0', '192.168.77')
  const host = await openArcade(hostPc, 'Host')
  await host.host('tv')
  const seesAddress = (address) => expectPage(host.page.locator('.invite-address')).toHaveText(`${address}:7420`, WAIT)
  await seesAddress('192.168.77.1')
  await host.press('Can’t get in?')
  await host.press(host.page.getByRole('radio', { name: 'eth0' }))
  await seesAddress('192.168.78.1')
  await host.press('Close')

  hostPc.ip('link delete eth0')
  hostPc.ip('address flush dev wlan0')
  hostPc.ip('address add 10.1.2.3/24 dev wlan0')
  await seesAddress('10.1.2.3')
  expect(await host.scanQrCode()).toMatch(/^http:\/\/10\.1\.2\.3:7420\/\?room=/)
})
