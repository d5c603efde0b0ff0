import { mkdir } from 'node:fs/promises'
import type { Attempt } from '../../shared/formats/daily'
import type { Deleted } from '../../shared/formats/deleted'
import type { FriendsBook } from '../../shared/formats/friends'
import type { Gallery } from '../../shared/formats/gallery'
import type { Pack } from '../../shared/formats/packs'
import { PICTURE_FORMAT } from '../../shared/formats/picture'
import { RUN_FORMAT, type Run } from '../../shared/formats/run'
import type { Settings } from '../../shared/formats/settings'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import type { Clock } from '../clock'
import { openDocument, type Document, type StoredFile } from './document'
import { openImages, type Images } from './images'
import { DOCUMENTS, saveKind, type DocumentKind } from './layout'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { openResults, type ResultFiles, type Results } from './results'
import { openShelf } from './shelf'
import { finishRestore } from './swap'
import { Writer } from './writer'

export type Saves = Record<GameId, Document<{ run: Run | null }>>

export interface Store extends ResultFiles, Results {
  settings: Document<Settings>
  saves: Saves
  /** For a daily board or a challenge, which should not cost the player a game of their own. */
  knownSaves: Saves
  daily: Document<Attempt[]>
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

  const [settings, matches, rankings, daily, contests, friends, gallery, packs, deleted, saves, knownSaves] =
    await Promise.all([
      open(DOCUMENTS.settings),
      open(DOCUMENTS.matches),
      open(DOCUMENTS.rankings),
      open(DOCUMENTS.daily),
      open(DOCUMENTS.contests),
      open(DOCUMENTS.friends),
      open(DOCUMENTS.gallery),
      open(DOCUMENTS.packs),
      open(DOCUMENTS.deleted),
      openSaves(false),
      openSaves(true),
    ])
  const pictures = openShelf(folder, 'pictures', PICTURE_FORMAT)
  const runs = openShelf(folder, 'runs', RUN_FORMAT)

  const resultFiles = { matches, pictures, contests, rankings, runs }

  return {
    settings,
    ...resultFiles,
    ...openResults(resultFiles, clock, writer),
    saves,
    knownSaves,
    daily,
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
