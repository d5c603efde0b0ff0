import { isAbsolute, join, relative } from 'node:path'
import { protocol } from 'electron'
import { APP_ORIGIN, PAGE_HEADERS } from '../host/page-rules'

const { protocol: appProtocol, host: appHost } = new URL(APP_ORIGIN)
const FILE_NOT_FOUND = -6
const SCHEME = appProtocol.slice(0, -1)

/** Electron takes this only before it is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Serves the built renderer to the window, so that it needs neither `file:` nor a port. */
export function serveScheme(pagesDir: string, onServed: (path: string) => void): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` loads Node's fetch, and delays the start.
  protocol.registerFileProtocol(SCHEME, (request, respond) => {
    const { host, pathname } = new URL(request.url)
    const path = join(pagesDir, pathname === '/' ? 'window.html' : pathname)
    const within = relative(pagesDir, path)
    const isOurs = host === appHost && !within.startsWith('..') && !isAbsolute(within)
    respond(isOurs ? { path, headers: PAGE_HEADERS } : { error: FILE_NOT_FOUND })
    onServed(path)
  })
}
