// The baseline for a crowd: Socket.IO acknowledging batches, with no checks and no memory.
import { createServer } from 'node:http'
import { Server } from 'socket.io'

const server = createServer()
new Server(server).on('connection', (socket) => socket.on('draw', (_batch, acknowledge) => acknowledge({ ok: true })))
server.listen(0, '127.0.0.1', () => console.log(`Party: http://127.0.0.1:${server.address().port}`))
