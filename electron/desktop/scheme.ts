import { readFile } from 'node:fs/promises'
import { extname, isAbsolute, join, relative } from 'node:path'
import { protocol } from 'electron'
import { lookup } from 'mrmime'
import { APP_ORIGIN, PAGE_HEADERS } from '../host/page-rules'

const { protocol: appProtocol, host: appHost } = new URL(APP_ORIGIN)
const SCHEME = appProtocol.slice(0, -1)

const FIRST_SCRIPTS = /^\/assets\/(common|parts|home)-[\w-]+\.js$/
/** The code cache holds only what V8 compiles as a script loads. Phones, which would pay for this, are not sent it. */
const COMPILE_ALL = Buffer.from('//# allFunctionsCalledOnLoad\n')

/** Electron takes this only before it is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Serves the built renderer to the window, so that it needs neither `file:` nor a port. */
export function serveScheme(pagesDir: string): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url)
    const path = join(pagesDir, pathname === '/' ? 'window.html' : pathname)
    const within = relative(pagesDir, path)
    const isOurs = host === appHost && !within.startsWith('..') && !isAbsolute(within)
    const content = isOurs ? await readFile(path).catch(() => null) : null
    if (!content) return Response.error()
    const body = FIRST_SCRIPTS.test(pathname) ? Buffer.concat([COMPILE_ALL, content]) : content
    return new Response(body, { headers: { ...PAGE_HEADERS, 'Content-Type': lookup(extname(path)) ?? '' } })
  })
}
