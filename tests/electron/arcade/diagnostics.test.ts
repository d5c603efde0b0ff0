import { expect, it, onTestFinished, vi } from 'vitest'
import { adapterLines } from '../../../electron/host/addresses'
import { noteConsoleErrors } from '../../../electron/system/faults'
import { hostStoredParty } from '../../support/party'

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1'

it('gives the port and recent errors, guests’ too, with no name, word, token or folder', async () => {
  const party = await hostStoredParty()
  const guest = await party.guest('Mina')
  const { url, token } = await party.ask('party.get')
  const report = (query) => fetch(`${url}/fault?${query}`, { method: 'POST', headers: { 'user-agent': IPHONE } })
  for (let times = 0; times < 2; times++) await report('kind=TypeError&at=/assets/party-Ab_1.js:3:45')
  await report(`kind=Mina+drew+popcorn&at=${guest.token}`)

  const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => quiet.mockRestore())
  noteConsoleErrors()
  const stack = 'Error: at /popcorn.js\n    at save (C:\\Users\\Mina\\Oraksil\\arcade-X1.cjs:10:5)'
  console.error(Object.assign(new Error(`popcorn ${token}`), { code: 'EPERM', stack }))

  const { text } = await party.ask('diagnostics.copy')
  expect(text).toMatch(/^Oraksil \d+\.\d+\.\d+, Node \d/)
  expect(text).toContain(`Party: port ${new URL(url).port}, this computer only`)
  expect(text).toContain('page iPhone OS 17_4 Version/17.4 · TypeError · party-Ab_1.js:3:45 ×2')
  expect(text).toContain('host EPERM · Error · arcade-X1.cjs:10:5')
  for (const secret of ['Mina', 'popcorn', token, guest.token]) expect(text).not.toContain(secret)
})

it('lists adapters as guests’ addresses are chosen, and cuts a public address short', () => {
  const at = (address) => [{ family: 'IPv4', address, internal: false, mac: 'aa:bb:cc:dd:ee:ff' }]
  expect(adapterLines({ Ethernet: at('203.0.113.9'), Idle: at('169.254.1.1'), 'Wi-Fi': at('192.168.0.7') })).toEqual([
    'Wi-Fi: 192.168.0.7',
    'Ethernet: 203.x.x.x',
    'Idle: no address for guests',
  ])
})
