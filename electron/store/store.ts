import { mkdir } from 'node:fs/promises'
import type { Contest } from '../../shared/formats/contests'
import type { Attempt } from '../../shared/formats/daily'
import type { FriendsBook } from '../../shared/formats/friends'
import type { Gallery } from '../../shared/formats/gallery'
import type { MatchRecord } from '../../shared/formats/matches'
import type { Pack } from '../../shared/formats/packs'
import { PICTURE_FORMAT } from '../../shared/formats/picture'
import type { Rankings } from '../../shared/formats/rankings'
import { RUN_FORMAT, type Run } from '../../shared/formats/run'
import type { Settings } from '../../shared/formats/settings'
import type { Stroke } from '../../shared/games/holymoly/ink'
import type { FinishedContest, FinishedMatch } from '../../shared/party/state'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import type { Clock } from '../clock'
import { openDocument, type Document, type StoredFile } from './document'
import { openImages, type Images } from './images'
import { DOCUMENTS, saveKind, type DocumentKind } from './layout'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { openShelf, type Shelf } from './shelf'
import { finishRestore } from './swap'
import { Writer } from './writer'

export type Saves = Record<GameId, Document<{ run: Run | null }>>

export interface Store {
  settings: Document<Settings>
  matches: Document<MatchRecord[]>
  pictures: Shelf<Stroke[]>
  rankings: Document<Rankings>
  runs: Shelf<Run>
  saves: Saves
  /** For a daily board or a challenge, which should not cost the player a game of their own. */
  knownSaves: Saves
  daily: Document<Attempt[]>
  contests: Document<Contest[]>
  friends: Document<FriendsBook>
  gallery: Document<Gallery>
  images: Images
  packs: Document<Pack[]>
  problems: Problems
  /** True once the match and its pictures are on disk. */
  addMatch: (match: FinishedMatch, partyId: string) => Promise<boolean>
  /** The same for a race, with its runs in the rankings, or a Cup. */
  addContest: (contest: FinishedContest, partyId: string) => Promise<boolean>
  /** Every document, as of one moment. */
  snapshot: () => Promise<StoredFile[]>
  /** Makes `close` wait for work that takes several writes. */
  track: Writer['track']
  close: () => Promise<void>
}

export async function openStore(path: string, clock: Clock, problemsChanged: () => void): Promise<Store> {
  await mkdir(path, { recursive: true })
  const unlock = await lockFolder(path)
  await finishRestore(path)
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

  const [settings, matches, rankings, daily, contests, friends, gallery, packs, saves, knownSaves] = await Promise.all([
    open(DOCUMENTS.settings),
    open(DOCUMENTS.matches),
    open(DOCUMENTS.rankings),
    open(DOCUMENTS.daily),
    open(DOCUMENTS.contests),
    open(DOCUMENTS.friends),
    open(DOCUMENTS.gallery),
    open(DOCUMENTS.packs),
    openSaves(false),
    openSaves(true),
  ])
  const pictures = openShelf(folder, 'pictures', PICTURE_FORMAT)
  const runs = openShelf(folder, 'runs', RUN_FORMAT)

  /** Pictures first, so that no row ever names a file that is not there. */
  async function addMatch({ id, result, pictures: drawn }: FinishedMatch, partyId: string): Promise<boolean> {
    const finishedAt = clock.date().toISOString()
    const files = drawn.map((strokes, index) => ({ pictureId: `${id}-${index + 1}`, strokes }))
    const written = await Promise.all(files.map(({ pictureId, strokes }) => pictures.put(pictureId, strokes)))
    if (written.includes(false)) return false
    const pictureIds = files.map(({ pictureId }) => pictureId)
    return matches.update((rows) => rows.push({ id, partyId, game: 'holymoly', finishedAt, result, pictureIds }))
  }

  async function addContest({ runs: raced, ...contest }: FinishedContest, partyId: string): Promise<boolean> {
    const finishedAt = clock.date().toISOString()
    const idAt = (index: number): string => `${contest.id}-${index + 1}`
    const written = await Promise.all(raced.map(({ run }, index) => runs.put(idAt(index), run)))
    if (written.includes(false)) return false
    const entries = raced.map(
      ({ name, seconds, run: { game, mode, origin }, summary: { assisted, won, score } }, index) => ({
        id: idAt(index),
        game,
        mode,
        assisted,
        origin,
        seconds,
        won,
        score,
        name,
        finishedAt,
      }),
    )
    const stored = await Promise.all([
      entries.length === 0 || rankings.update((data) => data.entries.push(...entries)),
      contests.update((rows) => rows.push({ ...contest, partyId, finishedAt })),
    ])
    return !stored.includes(false)
  }

  return {
    settings,
    matches,
    pictures,
    rankings,
    runs,
    saves,
    knownSaves,
    daily,
    contests,
    friends,
    gallery,
    images: openImages(folder),
    packs,
    problems,
    snapshot: () => Promise.all(documents.map((document) => document.snapshot())),
    track: (work) => writer.track(work),
    addMatch: (match, partyId) => writer.track(addMatch(match, partyId)),
    addContest: (contest, partyId) => writer.track(addContest(contest, partyId)),
    async close() {
      await writer.close()
      await unlock()
    },
  }
}
