import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { Plugin } from 'vite'

interface Licence {
  name: string
  version: string
  identifier?: string
  text?: string
}

/** Where Vite is told to list the packages of each bundle. */
export const LICENCES = { fileName: 'licences.json' }

/** These arrive through style sheets, where Vite does not look. */
const FONTS = { '@fontsource/jua': 'LICENSE', pretendard: 'dist/LICENSE.txt' }
const RUNTIME =
  'The desktop app runs on Electron (MIT), which includes Chromium and Node.js. Their notices are installed with the app, as LICENSE.electron.txt and LICENSES.chromium.html.'

const read = (path: string): string => readFileSync(path, 'utf8').trim()

function takeList(bundle: string): Licence[] {
  const path = `out/${bundle}/${LICENCES.fileName}`
  const list = JSON.parse(read(path)) as Licence[]
  rmSync(path)
  return list
}

function font([name, file]: [string, string]): Licence {
  const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`)) as Record<string, string>
  return { name, version: version ?? '', identifier: license, text: read(`node_modules/${name}/${file}`) }
}

/** One file with our licence and that of everything bundled. It goes on the renderer, which is built last. */
export function notices(): Plugin {
  return {
    name: 'notices',
    apply: 'build',
    writeBundle() {
      const licences = [...takeList('main'), ...takeList('renderer'), ...Object.entries(FONTS).map(font)]
      const entries = licences.map(({ name, version, identifier, text }) =>
        `${name} ${version} (${identifier ?? 'see below'})\n\n${text ?? ''}`.trim(),
      )
      const parts = [`Oraksil\n\n${read('LICENSE')}`, RUNTIME, ...[...new Set(entries)].sort()]
      const text = `${parts.join(`\n\n${'-'.repeat(40)}\n\n`)}\n`
      // Twice, since electron-builder keeps out of the app's archive any file that it copies beside it.
      for (const path of ['out/renderer/notices.txt', 'out/NOTICES.txt']) writeFileSync(path, text)
    },
  }
}
