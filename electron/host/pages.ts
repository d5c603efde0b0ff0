import type { RequestListener } from 'node:http'
import sirv from 'sirv'
import { PAGE_HEADERS } from './page-rules'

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
