import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'
import { ARCADE_LINE } from '../support/programs'

/** The owner's calls to a running `oraksil serve`, as its browser page would make them. */
export async function ownerOf(command) {
  onTestFinished(() => command.stop('SIGKILL').then(() => undefined))
  const { origin, searchParams } = new URL(await command.printed(ARCADE_LINE))
  const socket = io(origin, {
    auth: { key: searchParams.get('key') },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  })
  onTestFinished(() => void socket.close())
  return async (name, input = null) => (await socket.emitWithAck('call', name, input)).value
}
