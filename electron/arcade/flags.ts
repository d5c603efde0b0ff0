import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { InvalidArgumentError, type Command } from 'commander'
import envPaths from 'env-paths'
import { DEFAULT_PORT } from '../../shared/protocol/invite'
import { EVERY_ADDRESS } from '../host/addresses'

export interface Flags {
  data: string
  port: number
  bind: string
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.')
  return Number(text)
}

function parseAddress(text: string): string {
  if (text === 'localhost') return '127.0.0.1'
  if (isIP(text) === 0) throw new InvalidArgumentError('Give an IP address of this computer, such as 127.0.0.1.')
  return text
}

/** The flags that the desktop app and `oraksil serve` share. */
export function withFlags(command: Command): Command {
  const { data } = envPaths('Oraksil', { suffix: '' })
  return command
    .option('--data <dir>', 'where settings and results are kept', (dir) => resolve(dir), data)
    .option('--port <n>', "the party's port; a busy one moves to the next", parsePort, DEFAULT_PORT)
    .option('--bind <address>', 'the address the party listens on', parseAddress, EVERY_ADDRESS)
}
