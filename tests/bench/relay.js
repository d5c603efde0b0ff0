// The baseline for ink: Socket.IO passing batches on, with no checks, no memory and no acknowledgements.
import { createServer } from 'node:http'
import { Server } from 'socket.io'

const server = createServer()
new Server(server).on('connection', (socket) => {
  const { room, by } = socket.handshake.auth
  socket.join(room)
  // The host names the drawer, so the relay must too if receivers are to get the same bytes.
  socket.on('draw', (batch) => socket.to(room).emit('draw', { ...batch, by }))
})
server.listen(0, '127.0.0.1', () => console.log(`Party: http://127.0.0.1:${server.address().port}`))
