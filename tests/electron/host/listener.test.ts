import { once } from 'node:events'
import { connect } from 'node:net'
import { describe, expect, it } from 'vitest'
import { guestAddresses } from '../../../electron/host/addresses'
import { hostParty } from '../../support/party'

const portOf = (party) => Number(new URL(party.url).port)

it('moves to another port when its own is busy', async () => {
  const first = await hostParty()
  const second = await hostParty({ port: portOf(first) })
  expect(portOf(second)).not.toBe(portOf(first))
  expect((await second.guest('Ada')).view.you.name).toBe('Ada')
})

it('passes over a port that browsers refuse', async () => {
  expect([6665, 6666, 6667, 6668, 6669]).not.toContain(portOf(await hostParty({ port: 6665 })))
})

it('closes although a peer says nothing', async () => {
  const party = await hostParty()
  const silent = connect(portOf(party), '127.0.0.1').on('error', () => undefined)
  await once(silent, 'connect')
  silent.write('GET / HTTP/1.1\r\n')
  await party.close()
  await expect(fetch(party.url)).rejects.toThrow()
})

describe('the address for guests', () => {
  const adapter = (address, internal = false, mac = 'a4:00:00:00:00:01') => [
    { address, internal, mac, family: address.includes(':') ? 'IPv6' : 'IPv4' },
  ]

  it('is the Wi-Fi’s, not a virtual adapter’s', () => {
    const interfaces = {
      lo: adapter('127.0.0.1', true),
      'vEthernet (WSL)': adapter('172.20.0.1'),
      utun3: adapter('10.8.0.2'),
      en5: adapter('169.254.3.4'),
      en1: adapter('fe80::1'),
      'Ethernet 2': adapter('192.168.56.1', false, '0a:00:27:00:00:05'),
      Ethernet: adapter('192.168.1.7'),
      'Wi-Fi': adapter('192.168.0.12'),
    }
    expect(guestAddresses('0.0.0.0', interfaces).map((each) => each.adapter)).toEqual([
      'Wi-Fi',
      'Ethernet',
      'vEthernet (WSL)',
      'utun3',
      'Ethernet 2',
    ])
  })

  it('is the one that was asked for, or none with no network', () => {
    expect(guestAddresses('127.0.0.9', { en0: adapter('192.168.0.12') })).toMatchObject([{ address: '127.0.0.9' }])
    expect(guestAddresses('0.0.0.0', {})).toEqual([])
  })
})
