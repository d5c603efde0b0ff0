import { join } from 'node:path'
import { expect, it } from 'vitest'
import { newFolder } from '../support/folders'
import { CLI, PARTY_LINE } from '../support/programs'
import { cable, machine } from './network'

it('gives out its Wi-Fi address on the default port, and a guest on another machine gets in', async () => {
  const [host, guest] = ['host', 'guest'].map(machine)
  await cable(host, guest, 'docker0', '172.17.0')
  await cable(host, guest, 'wlan0', '192.168.77')

  const url = await host.node(CLI, 'serve', '--no-open', '--party', '--data', newFolder()).printed(PARTY_LINE)
  expect(url).toBe('http://192.168.77.1:7420')

  const visit = guest.node('--import', 'tsx', join(import.meta.dirname, 'visit.ts'), url)
  expect(JSON.parse(await visit.printed(/^(.+)\n/))).toEqual({ page: 200, players: ['Visitor'] })
})
