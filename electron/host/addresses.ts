import { isIPv6 } from 'node:net'
import type { NetworkInterfaceInfo } from 'node:os'

export type Interfaces = Partial<Record<string, NetworkInterfaceInfo[]>>

export const EVERY_ADDRESS = '0.0.0.0'

const VIRTUAL_ADAPTER =
  /vpn|virtual|vmware|vbox|vethernet|wsl|tailscale|zerotier|^(docker|br-|bridge|veth|virbr|vmnet|u?tun|tap|wg|zt)/i
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./
const SELF_ASSIGNED = /^169\.254\./

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || /^127(\.\d+){3}$/.test(host)
}

function isEveryAddress(bind: string): boolean {
  return bind === EVERY_ADDRESS || bind === '::'
}

/** The address to give guests: the one asked for, or else the likeliest to be the Wi-Fi. */
export function guestHost(bind: string, interfaces: Interfaces): string {
  if (!isEveryAddress(bind)) return bind
  const candidates = Object.entries(interfaces).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL_ADAPTER.test(adapter) ? 2 : 0) + (HOME_NETWORK.test(address) ? 0 : 1),
      })),
  )
  return candidates.sort((a, b) => a.doubt - b.doubt)[0]?.address ?? '127.0.0.1'
}

/** "localhost" where it will do: Socket.IO drops a client of any other name when the computer goes offline. */
export function ownHost(bind: string): string {
  return isEveryAddress(bind) || bind === '127.0.0.1' ? 'localhost' : bind
}

export function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}
