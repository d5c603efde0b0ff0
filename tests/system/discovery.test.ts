import { join } from 'node:path'
import { expect, it } from 'vitest'
import { newFolder } from '../support/folders'
import { CLI, PARTY_LINE } from '../support/programs'
import { cable, machine } from './network'

const WAIT = { timeout: 20_000 }

/** Prints who asks for parties. A host also announces itself unasked, so a listing alone proves no question. */
const OVERHEAR = `
  const socket = require('node:dgram').createSocket({ type: 'udp4', reuseAddr: true })
  socket.on('message', (packet, { address }) => packet[2] < 128 && packet.includes('_oraksil') && console.log(address))
  socket.bind(5353, () => socket.addMembership('224.0.0.251'))`

async function hostOn(computer) {
  const party = computer.node(CLI, 'serve', '--no-open', '--party', '--data', newFolder())
  await party.printed(PARTY_LINE)
  return party
}

function lookFrom(computer) {
  const { output } = computer.node('--import', 'tsx', join(import.meta.dirname, 'look.ts'))
  return () => JSON.parse(output.stdout.split('\n').at(-2) ?? 'null')?.sort()
}

it('asks on the Wi-Fi, even one joined later, when the system would choose a virtual adapter', async () => {
  const [host, laptop, virtual] = ['host', 'laptop', 'virtual'].map(machine)
  await cable(laptop, virtual, 'vEthernet', '172.20.0')
  const listed = lookFrom(laptop)
  await expect.poll(listed, WAIT).toEqual([])
  await cable(host, laptop, 'wlan0', '192.168.77')
  laptop.ip('route replace 224.0.0.0/4 dev vEthernet')

  const { output } = host.node('-e', OVERHEAR)
  await expect.poll(() => output.stdout, WAIT).toContain('192.168.77.2')
  await hostOn(host)
  await expect.poll(listed, WAIT).toEqual(['192.168.77.1:7420'])
})

it('drops a host that vanished without a goodbye, and keeps one that still answers', async () => {
  const [host, laptop] = ['host', 'laptop'].map(machine)
  await cable(host, laptop, 'wlan0', '192.168.77')
  const listed = lookFrom(laptop)
  const vanishing = await hostOn(host)
  await hostOn(host)
  await expect.poll(listed, WAIT).toEqual(['192.168.77.1:7420', '192.168.77.1:7421'])
  await vanishing.stop('SIGKILL')
  await expect.poll(listed, WAIT).toEqual(['192.168.77.1:7421'])
})
