import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { errorCode } from '../system/errors'

export class FolderInUseError extends Error {
  constructor(path: string) {
    super(`Another Oraksil is using ${path}. Close it, or choose another folder with --data.`)
  }
}

/** Not in the folder, nor in the user's own temporary one: a socket's path may be only about 100 bytes. */
async function lockAddress(path: string): Promise<string> {
  const name = `oraksil-${createHash('sha256')
    .update(await realpath(path))
    .digest('hex')
    .slice(0, 32)}`
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.lock`
}

async function claim(address: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy()).unref()
  try {
    await once(server.listen(address), 'listening')
    return server
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return null
    throw error
  }
}

async function isAbandoned(address: string): Promise<boolean> {
  const socket = connect(address)
  try {
    await once(socket, 'connect')
    return false
  } catch (error) {
    return ['ECONNREFUSED', 'ENOENT'].includes(errorCode(error))
  } finally {
    socket.destroy()
  }
}

/**
 * Holds the folder by listening on a local socket, which the system closes however the process ends.
 * A process id may be reused, and a timestamp goes stale while a laptop sleeps; this needs neither.
 */
export async function lockFolder(path: string): Promise<() => Promise<void>> {
  const address = await lockAddress(path)
  let server = await claim(address)
  if (!server && (await isAbandoned(address))) {
    await rm(address, { force: true })
    server = await claim(address)
  }
  if (!server) throw new FolderInUseError(path)
  const held = server
  return async () => {
    await once(held.close(), 'close')
  }
}
