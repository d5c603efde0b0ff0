import type { Plugin, Rolldown } from 'vite'

/** The desktop window's page: index.html, asking at once for the owner's screens, which a guest never loads. */
export function windowPage(): Plugin {
  return {
    name: 'window-page',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const needed = new Set(chunks.filter(({ name }) => name === 'OwnerApp'))
      for (const { imports } of needed)
        for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk)
      const links = [...needed].flatMap(({ fileName, viteMetadata }) => [
        `<link rel="modulepreload" crossorigin href="./${fileName}">`,
        ...[...(viteMetadata?.importedCss ?? [])].map(
          (css) => `<link rel="preload" as="style" crossorigin href="./${css}">`,
        ),
      ])
      const html = String((bundle['index.html'] as Rolldown.OutputAsset).source)
      this.emitFile({
        type: 'asset',
        fileName: 'window.html',
        source: html.replace('</head>', `${links.join('')}</head>`),
      })
    },
  }
}
