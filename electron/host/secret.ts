import { randomBytes } from 'node:crypto'

/** 128 random bits, fit for a token, a seed or a file's name. */
export function newSecret(): string {
  return randomBytes(16).toString('hex')
}
