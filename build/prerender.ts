import { relative } from 'node:path'
import { normalizePath, runnerImport, type Plugin, type Rolldown } from 'vite'
import type { Language } from '../shared/language'

interface Prerenderer {
  screens: Map<Language, string>
}

const NO_STYLE = '\0no-style'

/** The markup needs none, and they name files that only the real build has. */
const withoutStyles: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? NO_STYLE : null),
  load: (id) => (id === NO_STYLE ? '' : null),
}

/** The script would ask for these only once it had run. */
function wordingLinks(bundle: Rolldown.OutputBundle, language: Language): string[] {
  const isWording = (id: string): boolean => new RegExp(`/${language}[/.]`).test(normalizePath(relative('.', id)))
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk' && file.moduleIds.some(isWording))
    .map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}">`)
}

const FONTS: Record<Language, RegExp> = { en: /(jua-latin|jua-logo|pretendard-latin)-/, ko: /jua-(latin|logo|lobby)-/ }

/** Without these, the screen would be laid out and painted twice, first in the system's fonts. */
const fontLinks = (bundle: Rolldown.OutputBundle, language: Language): string[] =>
  Object.keys(bundle)
    .filter((file) => FONTS[language].test(file))
    .map((file) => `<link rel="preload" as="font" crossorigin href="./${file}">`)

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
        for (const [language, screen] of module.screens) {
          const source = String(blank.source)
            .replace('<html lang="en">', `<html lang="${language}" data-shape="wide" data-motion="full">`)
            .replace('</head>', `${wordingLinks(bundle, language).join('')}</head>`)
            .replace('</title>', `</title>${fontLinks(bundle, language).join('')}`)
            .replace('<div id="root">', () => `<div id="root" data-language="${language}">${screen}`)
          this.emitFile({ type: 'asset', fileName: `home-${language}.html`, source })
        }
      },
    },
  }
}
