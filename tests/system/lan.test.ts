import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { newFolder } from '../support/folders'
import { CLI, PARTY_LINE, run } from '../support/programs'

const ip = (command) => execFileSync('ip', command.split(' '))

function machine(name) {
  const namespace = `oraksil-${process.pid}-${name}`
  ip(`netns add ${namespace}`)
  onTestFinished(() => void ip(`netns delete ${namespace}`))
  ip(`-n ${namespace} link set lo up`)
  return {
    namespace,
    plugIn(adapter, address) {
      ip(`-n ${namespace} address add ${address}/24 dev ${adapter}`)
      ip(`-n ${namespace} link set ${adapter} up`)
    },
    node(...args) {
      const command = run('ip', ['netns', 'exec', namespace, process.execPath, ...args])
      onTestFinished(() => command.stop().then(() => undefined))
      return command
    },
  }
}

it('gives out its Wi-Fi address on the default port, and a guest on another machine gets in', async () => {
  const [host, guest] = ['host', 'guest'].map(machine)
  for (const [adapter, subnet] of [
    ['docker0', '172.17.0'],
    ['wlan0', '192.168.77'],
  ]) {
    ip(`-n ${host.namespace} link add ${adapter} type veth peer name ${adapter} netns ${guest.namespace}`)
    host.plugIn(adapter, `${subnet}.1`)
    guest.plugIn(adapter, `${subnet}.2`)
  }
  await expect
    .poll(() => String(ip(`-n ${host.namespace} -brief link show wlan0`)), { timeout: 10_000 })
    .toMatch(/\sUP\s/)

  const url = await host.node(CLI, 'serve', '--no-open', '--party', '--data', newFolder()).printed(PARTY_LINE)
  expect(url).toBe('http://192.168.77.1:7420')

  const visit = guest.node('--import', 'tsx', join(import.meta.dirname, 'visit.ts'), url)
  expect(JSON.parse(await visit.printed(/^(.+)\n/))).toEqual({ page: 200, players: ['Visitor'] })
})
