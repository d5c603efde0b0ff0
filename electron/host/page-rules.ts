/** The desktop window's origin. */
export const APP_ORIGIN = 'app://oraksil'

export const NO_SNIFFING = { 'X-Content-Type-Options': 'nosniff' }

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
  ...NO_SNIFFING,
  'Referrer-Policy': 'no-referrer',
}
