import { isIP } from 'node:net'
import { resolve } from 'node:path'
import envPaths from 'env-paths'
import { DEFAULT_PORT } from '../../shared/protocol/invite'
import { EVERY_ADDRESS } from '../host/addresses'

export interface Flags {
  data: string
  port: number
  bind: string
}

/** The flags that the desktop app and `oraksil serve` share, as `parseArgs` takes them. */
export const FLAGS = {
  data: { type: 'string', default: envPaths('Oraksil', { suffix: '' }).data },
  port: { type: 'string', default: String(DEFAULT_PORT) },
  bind: { type: 'string', default: EVERY_ADDRESS },
} as const

/** Throws with advice. A flag that was given no value is `true`. */
export function checkFlags({ data, port, bind }: Partial<Record<keyof Flags, string | boolean>>): Flags {
  const address = bind === 'localhost' ? '127.0.0.1' : String(bind)
  if (typeof data !== 'string') throw new Error('--data: Give a folder.')
  if (!/^\d+$/.test(String(port)) || Number(port) > 65535) throw new Error('--port: Give a number from 0 to 65535.')
  if (isIP(address) === 0) throw new Error('--bind: Give an IP address of this computer, such as 127.0.0.1.')
  return { data: resolve(data), port: Number(port), bind: address }
}
