import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Attempt } from '../../shared/formats/daily'
import type { Deleted } from '../../shared/formats/deleted'
import type { FriendsBook } from '../../shared/formats/friends'
import type { Gallery } from '../../shared/formats/gallery'
import type { Pack } from '../../shared/formats/packs'
import type { NamedParty } from '../../shared/formats/parties'
import type { Clear } from '../../shared/formats/progress'
import { PICTURE_FORMAT, RESULT_FORMAT } from '../../shared/formats/results'
import type { Run } from '../../shared/formats/run'
import { RUN_FORMAT } from '../../shared/formats/saves'
import type { Settings } from '../../shared/settings'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import type { Clock } from '../system/clock'
import { openDocument, type Document, type StoredFile } from './document'
import { openFilesById } from './folder'
import { openImages, type Images } from './images'
import { DOCUMENTS, OLD_FILES, saveKind, type DocumentKind } from './layout'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { Results, type ResultFiles } from './results'
import { finishRestore } from './swap'
import { Writer } from './writer'

export type Saves = Record<GameId, Document<{ run: Run | null }>>

export interface Store extends Pick<ResultFiles, 'pictures' | 'rankings' | 'runs'> {
  settings: Document<Settings>
  results: Results
  parties: Document<NamedParty[]>
  saves: Saves
  /** For a daily board or a challenge, which should not cost the player a game of their own. */
  knownSaves: Saves
  daily: Document<Attempt[]>
  progress: Document<Clear[]>
  friends: Document<FriendsBook>
  gallery: Document<Gallery>
  images: Images
  packs: Document<Pack[]>
  deleted: Document<Deleted[]>
  problems: Problems
  /** Every document, as of one moment. */
  snapshot: () => Promise<StoredFile[]>
  /** Makes `close` wait for work that takes several writes. */
  track: Writer['track']
  close: () => Promise<void>
}

export async function openStore(path: string, clock: Clock, problemsChanged: () => void): Promise<Store> {
  await mkdir(path, { recursive: true })
  const unlock = await lockFolder(path)
  await finishRestore(path).catch(async (error: unknown) => {
    await unlock()
    throw error
  })
  const problems = new Problems(problemsChanged)
  const writer = new Writer(clock, problems)
  const folder = { path, clock, problems, writer }

  const documents: Pick<Document<unknown>, 'snapshot'>[] = []
  async function open<Data>(kind: DocumentKind<Data>): Promise<Document<Data>> {
    const document = await openDocument(folder, kind)
    documents.push(document)
    return document
  }
  async function openSaves(isKnown: boolean): Promise<Saves> {
    const saves = GAME_IDS.map(async (game) => [game, await open(saveKind(game, isKnown))] as const)
    return Object.fromEntries(await Promise.all(saves)) as Saves
  }

  const [settings, rows, parties, rankings, daily, progress, friends, gallery, packs, deleted, saves, knownSaves] =
    await Promise.all([
      open(DOCUMENTS.settings),
      open(DOCUMENTS.results),
      open(DOCUMENTS.parties),
      open(DOCUMENTS.rankings),
      open(DOCUMENTS.daily),
      open(DOCUMENTS.progress),
      open(DOCUMENTS.friends),
      open(DOCUMENTS.gallery),
      open(DOCUMENTS.packs),
      open(DOCUMENTS.deleted),
      openSaves(false),
      openSaves(true),
    ])
  const pictures = openFilesById(folder, 'pictures', PICTURE_FORMAT)
  const runs = openFilesById(folder, 'runs', RUN_FORMAT)

  const resultFiles = { rows, files: openFilesById(folder, 'results', RESULT_FORMAT), pictures, rankings, runs }

  if (OLD_FILES.some((file) => existsSync(join(path, file)))) {
    const { migrateResults } = await import('./migrations')
    // On a full disk the app still opens, and the migration goes on once there is room.
    await Promise.race([writer.track(migrateResults(folder, resultFiles, open)), writer.firstFailure])
  }

  return {
    settings,
    results: new Results(resultFiles, clock, writer),
    parties,
    pictures,
    rankings,
    runs,
    saves,
    knownSaves,
    daily,
    progress,
    friends,
    gallery,
    images: openImages(folder),
    packs,
    deleted,
    problems,
    snapshot: async () => (await Promise.all(documents.map((document) => document.snapshot()))).flat(),
    track: (work) => writer.track(work),
    async close() {
      await writer.close()
      await unlock()
    },
  }
}
