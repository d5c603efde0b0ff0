import type { Rolldown } from 'vite'
import { GAME_IDS } from '../shared/solo/rules'

const WORDING =
  /\/renderer\/(?:games\/([^/]+)|i18n|catalog)\/(en|ko)(?:\.ts|\/(?:index|app|hosting|kit|party|results|solo)\.ts)$/

/** One file for each language, with the party games' wording. A solo game's comes with the game. */
function wordingChunk(id: string): string | null {
  const [, game, language = null] = WORDING.exec(id) ?? []
  return GAME_IDS.some((solo) => solo === game) ? null : language
}

/** By the pages that need a module before they show anything. Left alone, that would be fifty small files. */
function firstChunk(id: string, graph: Rolldown.ChunkingContext): string {
  const isPage = (module: string, page: string): boolean => module.endsWith(`/renderer/${page}`)
  function isFor(page: string, isEverEnough = false): boolean {
    const users = new Set([id])
    for (const each of users) {
      const { importers = [], dynamicImporters = [] } = (!isPage(each, 'owner.tsx') && graph.getModuleInfo(each)) || {}
      for (const importer of [...importers, ...(isEverEnough ? dynamicImporters : [])]) users.add(importer)
    }
    return [...users].some((user) => isPage(user, page))
  }
  if (isFor('main.tsx')) return isFor('owner.tsx') ? 'common' : 'party'
  // A guest's game must not bring the whole home screen with the few parts that they share.
  return isFor('main.tsx', true) ? 'parts' : 'home'
}

export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: wordingChunk, debugName: 'wording' },
    { name: firstChunk, debugName: 'first', tags: ['$initial'], test: (id) => !/\/renderer\/[^/]+$/.test(id) },
  ],
}
