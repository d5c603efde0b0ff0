import { gzipSync } from 'node:zlib'
import { gzipAsync } from '@gfx/zopfli'
import type { Plugin } from 'vite'

/** What every guest fetches first. Zopfli takes seconds over these, and makes them 4% smaller than zlib can. */
const FIRST_LOAD = /^assets\/(common|party|en|ko)-/

/** Guests download over crowded Wi-Fi, from the thread that relays ink: compress once, here. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        for (const file of Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName))) {
          const plain = Buffer.from(file.type === 'chunk' ? file.code : file.source)
          const source = FIRST_LOAD.test(file.fileName)
            ? await gzipAsync(plain, { numiterations: 3 })
            : gzipSync(plain, { level: 9 })
          this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source })
        }
      },
    },
  }
}
