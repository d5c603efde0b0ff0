import { MAX_FRIENDS_FILE_BYTES } from '../../shared/formats/friends'
import type { HandshakeRefusal } from '../../shared/protocol/events'
import type { OwnerLink } from '../../shared/protocol/owner'
import { httpUrl } from './addresses'
import { listen } from './listener'
import { newSecret } from './secret'

const LOOPBACK = '127.0.0.1'
/** Calls carry whole files. With room to spare, one just past its limit is refused in words. */
const MAX_CALL_BYTES = 2 * MAX_FRIENDS_FILE_BYTES

/** Browser mode's way to the owner's calls: a loopback listener that guests never share, behind this launch's key. */
export async function listenForOwner(
  pagesDir: string,
  owner: OwnerLink,
): Promise<{ url: string; close: () => Promise<void> }> {
  const key = newSecret()
  const { io, port, close } = await listen(pagesDir, 0, LOOPBACK, MAX_CALL_BYTES)

  io.use((socket, next) => {
    const refusal: HandshakeRefusal = 'wrongKey'
    next(socket.handshake.auth.key === key ? undefined : new Error(refusal))
  })
  io.on('connection', (socket) => {
    socket.on('call', (name: unknown, input: unknown, acknowledge: unknown) => {
      if (typeof name !== 'string' || typeof acknowledge !== 'function') return
      void owner.call(name, input).then(acknowledge as (reply: unknown) => void)
    })
  })
  const unsubscribe = owner.subscribe((event) => io.emit('changed', event))

  return {
    url: `${httpUrl(LOOPBACK, port)}/?key=${key}`,
    close() {
      unsubscribe()
      return close()
    },
  }
}
