import type { IncomingMessage, RequestListener } from 'node:http'
import sirv from 'sirv'
import { noteFault } from '../system/faults'
import { NO_SNIFFING, PAGE_HEADERS } from './page-rules'

const FAULT_PATH = '/fault?'
/** The parts of a user agent that name a system or a browser, and not a device's model. */
const BROWSER_PARTS =
  /(?:iPhone|iPad|Macintosh|Windows|CrOS|Linux|KAKAOTALK|(?:Android |OS |(?:Version|Chrome|CriOS|Firefox|FxiOS|SamsungBrowser|Edg)\/)\d{1,4}(?:[._]\d{1,2})?)/g

/** From `safety-net.js`. */
function notePageFault({ url = '', headers }: IncomingMessage): void {
  const query = new URLSearchParams(url.slice(FAULT_PATH.length))
  const browser = [...new Set(headers['user-agent']?.match(BROWSER_PARTS))].slice(0, 4)
  noteFault(['page', ...browser].join(' '), query.get('kind') ?? '', query.get('at') ?? '')
}

/** Serves the built renderer, and nothing else on the disk. */
export function servePages(pagesDir: string): RequestListener {
  const serve = sirv(pagesDir, {
    gzip: true,
    etag: true,
    setHeaders(response, pathname) {
      const isAsset = pathname.startsWith('/assets/')
      // A policy binds only a page or a worker, and the rest would carry it for nothing.
      const headers = isAsset && !pathname.includes('worker') ? NO_SNIFFING : PAGE_HEADERS
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value)
      // Assets are named by their content.
      response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache')
    },
  })
  return (request, response) => {
    // No page needs ranges, and sirv throws on a reversed one.
    delete request.headers.range
    if (request.method === 'GET' || request.method === 'HEAD') return serve(request, response)
    const isFault = request.method === 'POST' && request.url?.startsWith(FAULT_PATH)
    if (isFault) notePageFault(request)
    response.writeHead(isFault ? 204 : 405).end()
  }
}
