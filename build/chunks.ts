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
  const users = new Set([id])
  for (const each of users) for (const importer of graph.getModuleInfo(each)?.importers ?? []) users.add(importer)
  const isFor = (page: string): boolean => [...users].some((user) => user.endsWith(`/renderer/${page}`))
  return isFor('main.tsx') ? (isFor('owner.tsx') ? 'common' : 'party') : 'home'
}

export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: wordingChunk, debugName: 'wording' },
    { name: firstChunk, debugName: 'first', tags: ['$initial'], test: (id) => !/\/renderer\/[^/]+$/.test(id) },
  ],
}
