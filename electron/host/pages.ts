import type { RequestListener } from 'node:http'
import sirv from 'sirv'

/** The desktop window's origin. */
export const APP_ORIGIN = 'app://oraksil'

/** For every page, however it is served. `ws:` lets the owner's screens join any party on the network. */
export const PAGE_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "img-src 'self' blob:",
    // The silent video that keeps a phone awake.
    'media-src data:',
    "connect-src 'self' ws:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
}

/** Serves the built renderer, and nothing else on the disk. */
export function servePages(pagesDir: string): RequestListener {
  const serve = sirv(pagesDir, {
    gzip: true,
    etag: true,
    setHeaders(response, pathname) {
      for (const [name, value] of Object.entries(PAGE_HEADERS)) response.setHeader(name, value)
      // Assets are named by their content.
      response.setHeader('Cache-Control', pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache')
    },
  })
  return (request, response) => {
    // No page needs ranges, and sirv throws on a reversed one.
    delete request.headers.range
    if (request.method === 'GET' || request.method === 'HEAD') serve(request, response)
    else response.writeHead(405).end()
  }
}
