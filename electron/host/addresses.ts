import { isIPv6 } from 'node:net'
import type { NetworkInterfaceInfo } from 'node:os'

export type Interfaces = Partial<Record<string, NetworkInterfaceInfo[]>>

export const EVERY_ADDRESS = '0.0.0.0'

const VIRTUAL_ADAPTER =
  /vpn|virtual|vmware|vbox|vethernet|wsl|tailscale|zerotier|^(docker|br-|bridge|veth|virbr|vmnet|u?tun|tap|wg|zt)/i
/** No hardware address is a tunnel. The others are those of VirtualBox, VMware, Hyper-V, Parallels, Docker and TAP. */
const VIRTUAL_HARDWARE = /^(00:00:00:00:00:00|0[8a]:00:27|00:50:56|00:0c:29|00:15:5d|00:1c:42|02:42|00:ff)/i
const WIRELESS_ADAPTER = /wi-?fi|wireless|무선|^wl/i
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./
const SELF_ASSIGNED = /^169\.254\./

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || /^127(\.\d+){3}$/.test(host)
}

function isEveryAddress(bind: string): boolean {
  return bind === EVERY_ADDRESS || bind === '::'
}

/** A virtual adapter may be called "Ethernet 2" and have a home network's address, so its hardware is asked too. */
function doubtOf(adapter: string, { address, mac }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_ADAPTER.test(adapter) || VIRTUAL_HARDWARE.test(mac)
  return (isVirtual ? 4 : 0) + (HOME_NETWORK.test(address) ? 0 : 2) + (WIRELESS_ADAPTER.test(adapter) ? 0 : 1)
}

/** The addresses that guests could be given: the one asked for, or else all, with the likeliest Wi-Fi first. */
export function guestAddresses(bind: string, interfaces: Interfaces): { address: string; adapter: string }[] {
  if (!isEveryAddress(bind)) return [{ address: bind, adapter: '' }]
  const candidates = Object.entries(interfaces).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
      .map((info) => ({ address: info.address, adapter, doubt: doubtOf(adapter, info) })),
  )
  return candidates.sort((a, b) => a.doubt - b.doubt).map(({ address, adapter }) => ({ address, adapter }))
}

/** For diagnostics, in the order that guests' addresses are chosen in. One that the internet could reach is cut short. */
export function adapterLines(interfaces: Interfaces): string[] {
  const shown = (address: string): string => (HOME_NETWORK.test(address) ? address : address.replace(/\..*/, '.x.x.x'))
  const usable = guestAddresses(EVERY_ADDRESS, interfaces)
  const others = Object.keys(interfaces).filter((name) => !usable.some(({ adapter }) => adapter === name))
  return [
    ...usable.map(({ adapter, address }) => `${adapter}: ${shown(address)}`),
    ...others.map((adapter) => `${adapter}: no address for guests`),
  ]
}

/** "localhost" where it will do: Socket.IO drops a client of any other name when the computer goes offline. */
export function ownHost(bind: string): string {
  return isEveryAddress(bind) || bind === '127.0.0.1' ? 'localhost' : bind
}

export function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}
