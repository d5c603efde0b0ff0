import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { io } from 'socket.io-client'
import { expect, it, onTestFinished } from 'vitest'
import { listenForOwner } from '../../../electron/host/owner-listener'
import { openOwner } from '../../support/arcade'
import { Client } from '../../support/client'
import { newFolder, newPagesDir } from '../../support/folders'

it('hosts one party however often it is asked, and none before', async () => {
  const { ask } = await openOwner()
  expect(await ask('party.get')).toBeNull()
  const [first, second] = await Promise.all([ask('party.start'), ask('party.start')])
  expect(second).toEqual(first)
  expect(first).toMatchObject({ onNetwork: false, localUrl: first.url.replace('127.0.0.1', 'localhost') })

  await ask('party.stop')
  await expect(fetch(first.url)).rejects.toThrow()
  expect((await ask('party.start')).token).not.toBe(first.token)
})

it('changes only the settings it is given', async () => {
  const { ask } = await openOwner()
  await ask('settings.change', { volume: 20 })
  expect(await ask('settings.change', { language: 'ko', volume: undefined })).toMatchObject({
    language: 'ko',
    volume: 20,
  })
})

it('lists matches newest first, a page at a time', async () => {
  const dataDir = newFolder()
  cpSync(join(import.meta.dirname, '../../fixtures/data-v1'), dataDir, { recursive: true })
  const { ask } = await openOwner(dataDir)
  const presets = async (offset, limit) =>
    (await ask('results.list', { game: 'holymoly', offset, limit })).results.map(({ detail }) => detail.preset)
  expect(await Promise.all([presets(0, 5), presets(0, 1), presets(1, 5), presets(2, 5)])).toEqual([
    ['classic', 'shuffle'],
    ['classic'],
    ['shuffle'],
    [],
  ])
})

it.each([
  ['toString', null],
  ['settings.change', { volume: 'loud' }],
  ['pictures.get', { id: '../settings' }],
])('refuses the call %s with %j', async (name, input) => {
  const { arcade } = await openOwner()
  expect(await arcade.call(name, input)).toMatchObject({ ok: false })
})

it('takes the owner’s calls only on their own listener, and only with the key', async () => {
  const { arcade, ask } = await openOwner()
  const listener = await listenForOwner(newPagesDir(), arcade)
  onTestFinished(listener.close)
  const { origin, searchParams } = new URL(listener.url)

  await expect(new Client(origin, null, { auth: { key: 'guess' } }).connect()).rejects.toThrow('wrongKey')
  const owner = io(origin, { auth: { key: searchParams.get('key') } })
  onTestFinished(() => void owner.close())
  expect(await owner.emitWithAck('call', 'settings.get', null)).toEqual({ ok: true, value: await ask('settings.get') })

  const guest = await new Client((await ask('party.start')).url).connect()
  expect(await guest.socket.emitWithAck('call', 'settings.get', null)).toEqual({ ok: false, refusal: 'unknownEvent' })
})
