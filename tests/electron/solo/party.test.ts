import { expect, it, onTestFinished } from 'vitest'
import { openArcade } from '../../../electron/arcade/arcade'
import { systemClock } from '../../../electron/system/clock'
import { joinAs } from '../../support/client'
import { defend, playDefense } from '../../support/defender'
import { newFolder, newPagesDir } from '../../support/folders'
import { startRun } from '../../support/solo'

it('a party on the same host goes on talking while a long run is verified', async () => {
  const endless = (state) => (state.phase === 'cleared' ? { type: 'next' } : defend(state))
  const { run, summary } = playDefense(startRun('tower-defense', 'loop-easy', 'long'), endless)
  const arcade = await openArcade({ data: newFolder(), port: 0, bind: '127.0.0.1' }, newPagesDir(), systemClock)
  onTestFinished(() => arcade.close())
  const guest = await joinAs((await arcade.ask('party.start', null)).url, 'Mina')
  onTestFinished(() => guest.close())
  await guest.send('create room')

  let verdict
  void arcade.ask('runs.read', { bytes: Buffer.from(JSON.stringify(run)) }).then((value) => (verdict = value))
  for (const text of ['still', 'here']) await guest.send('chat', { text })
  expect(verdict).toBeUndefined()
  await expect.poll(() => verdict?.summary, { timeout: 20_000 }).toEqual(summary)
})
