import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Server } from 'socket.io'
import { MAX_PACKET_BYTES } from '../../shared/protocol/limits'
import { errorCode } from '../system/errors'
import { isLoopback } from './addresses'
import { APP_ORIGIN } from './page-rules'
import { servePages } from './pages'

const PORTS_TO_TRY = 10
const ANY_FREE_PORT = 0
/** Browsers will not open these. They also refuse many below 1024, where only 80 is of any use. */
const BLOCKED_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
]
/** How long a goodbye gets to reach a client, and then how long the client gets to hang up. */
const GOODBYE_MS = 500

export interface Listener {
  io: Server
  port: number
  /** Waits a moment for `goodbyes`, then cuts everyone off. Socket.IO alone would wait 30 s for a silent peer. */
  close: (goodbyes?: Promise<unknown>) => Promise<void>
}

function portsFrom(first: number): number[] {
  if (first === ANY_FREE_PORT) return []
  const usable = (port: number): boolean =>
    port === 80 || (port >= 1024 && port <= 65535 && !BLOCKED_PORTS.includes(port))
  return Array.from({ length: PORTS_TO_TRY }, (_, offset) => first + offset).filter(usable)
}

async function listenNear(server: HttpServer, firstPort: number, bind: string): Promise<void> {
  for (const port of portsFrom(firstPort)) {
    try {
      await once(server.listen(port, bind), 'listening')
      return
    } catch (error) {
      // Windows answers EACCES for a port it has reserved.
      if (!['EADDRINUSE', 'EACCES'].includes(errorCode(error))) throw error
    }
  }
  await once(server.listen(ANY_FREE_PORT, bind), 'listening')
}

/** Our own pages, the installed app, browser mode, and programs, which send no origin. CORS does not guard WebSockets. */
function isWelcomeOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  if (origin === undefined || origin === APP_ORIGIN) return true
  if (!URL.canParse(origin)) return false
  const url = new URL(origin)
  return url.host === host || isLoopback(url.hostname)
}

/** The pages and a Socket.IO server on one port: the one asked for or, if that is busy, another. */
export async function listen(
  pagesDir: string,
  port: number,
  bind: string,
  maxPacketBytes = MAX_PACKET_BYTES,
): Promise<Listener> {
  const server = createServer(servePages(pagesDir))
  const connections = new Set<Socket>()
  server.on('connection', (connection) => {
    connections.add(connection)
    connection.once('close', () => connections.delete(connection))
  })
  await listenNear(server, port, bind)

  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: maxPacketBytes,
    // The defaults leave a vanished phone looking present for 45 s. Pings are frequent so that silence shows sooner still.
    pingInterval: 1500,
    pingTimeout: 8500,
    allowRequest: (request, decide) =>
      isWelcomeOrigin(request) ? decide(null, true) : decide('Foreign origin', false),
  })

  return {
    io,
    port: (server.address() as AddressInfo).port,
    async close(goodbyes) {
      await Promise.race([goodbyes, sleep(GOODBYE_MS, null, { ref: false })])
      const cutOff = setTimeout(() => connections.forEach((connection) => connection.destroy()), GOODBYE_MS)
      await io.close()
      clearTimeout(cutOff)
    },
  }
}
