import { runnerImport, type Plugin, type Rolldown } from 'vite'
import type { Language } from '../shared/language'

interface Prerenderer {
  screens: Map<Language, { markup: string; wording: object }>
}

const NO_STYLE = '\0no-style'

/** The markup needs none, and they name files that only the real build has. */
const withoutStyles: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? NO_STYLE : null),
  load: (id) => (id === NO_STYLE ? '' : null),
}

const FONTS: Record<Language, string[]> = {
  en: ['jua-latin.woff2', 'jua-logo.woff2', 'pretendard-latin.woff2'],
  ko: ['jua-latin.woff2', 'jua-logo.woff2', 'jua-lobby.woff2'],
}

/** Without these, the screen would be laid out and painted twice, first in the system's fonts. */
const fontLinks = (bundle: Rolldown.OutputBundle, language: Language): string[] =>
  Object.values(bundle)
    .filter((file) => file.type === 'asset' && file.names.some((name) => FONTS[language].includes(name)))
    .map(({ fileName }) => `<link rel="preload" as="font" crossorigin href="./${fileName}">`)

/** It would otherwise be five more files for the script to wait for. */
const wordingScript = (wording: object): string =>
  `<script type="application/json" id="wording">${JSON.stringify(wording).replaceAll('<', '\\u003c')}</script>`

/** `home-en.html` and `home-ko.html`: the window's page with its first screen in it, to be painted while the script loads. */
export function prerender(): Plugin {
  return {
    name: 'prerender',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const blank = bundle['window.html']
        if (blank?.type !== 'asset') throw new Error('The window’s page was not built')
        const { module } = await runnerImport<Prerenderer>('./renderer/prerender.ts', { plugins: [withoutStyles] })
        for (const [language, { markup, wording }] of module.screens) {
          const source = String(blank.source)
            .replace('<html lang="en">', `<html lang="${language}" data-shape="wide" data-motion="full">`)
            .replace('</body>', () => `${wordingScript(wording)}</body>`)
            .replace('</head>', `${fontLinks(bundle, language).join('')}</head>`)
            .replace('<div id="root">', () => `<div id="root" data-language="${language}">${markup}`)
          this.emitFile({ type: 'asset', fileName: `home-${language}.html`, source })
        }
      },
    },
  }
}
