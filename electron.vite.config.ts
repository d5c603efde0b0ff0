import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { CHUNKS } from './build/chunks'
import { cutFonts } from './build/fonts'
import { LICENCES, notices } from './build/notices'
import { precompress } from './build/precompress'
import { prerender } from './build/prerender'

const config = defineConfig({
  main: {
    build: {
      // `oraksil serve` runs in the user's own Node.
      target: 'node20',
      license: LICENCES,
      rolldownOptions: {
        input: { main: 'electron/main.ts', cli: 'electron/cli.ts' },
        // The ES output is given a `__dirname` of its own, which clashes with that of `open`.
        output: { format: 'cjs' },
        // Optional native add-ons of ws.
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: { input: { preload: 'electron/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), cutFonts(), prerender(), precompress(), notices()],
    build: {
      // The oldest guests are Safari 15.4 and Chrome 100.
      target: 'es2021',
      // iOS needs prefixes that Safari on a Mac does not.
      cssTarget: ['safari15.4', 'ios15.4', 'chrome100'],
      minify: true,
      license: LICENCES,
      // `bench page` holds the real budget.
      chunkSizeWarningLimit: 800,
      // The CSP allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { index: resolve('renderer/index.html'), window: resolve('renderer/window.html') },
        output: { codeSplitting: CHUNKS },
      },
    },
  },
})

export default defineConfig(({ command }) => {
  // Electron's package downloads its binary when first required, and electron-vite expects it to be there already.
  if (command === 'serve') process.env.ELECTRON_EXEC_PATH ??= String(createRequire(import.meta.url)('electron'))
  return config
})
