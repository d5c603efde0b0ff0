import type { Socket } from 'socket.io-client'

/**
 * Once a ping is overdue, Socket.IO queues what is emitted while still looking connected, and sends it after
 * reconnecting. Emptied on `disconnect`, the queue is never sent, and Socket.IO then rejects what awaited an answer.
 */
export function dropUnsentOnDisconnect(socket: Socket): void {
  socket.on('disconnect', () => (socket.sendBuffer = []))
}
