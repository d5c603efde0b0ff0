import { mkdir } from 'node:fs/promises'
import { CONTESTS_FORMAT, type Contest } from '../../shared/formats/contests'
import { DAILY_FORMAT, type Attempt } from '../../shared/formats/daily'
import { FRIENDS_FORMAT, type FriendsBook } from '../../shared/formats/friends'
import { GALLERY_FORMAT, type Gallery } from '../../shared/formats/gallery'
import { MATCHES_FORMAT, type MatchRecord } from '../../shared/formats/matches'
import { PACKS_FORMAT, type Pack } from '../../shared/formats/packs'
import { PICTURE_FORMAT } from '../../shared/formats/picture'
import { RANKINGS_FORMAT, type Rankings } from '../../shared/formats/rankings'
import { RUN_FORMAT, SAVE_FORMAT, type Run } from '../../shared/formats/run'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../shared/formats/settings'
import { FIRST_FRIENDS } from '../../shared/friends/characters'
import type { Stroke } from '../../shared/games/holymoly/ink'
import type { FinishedContest, FinishedMatch } from '../../shared/party/state'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import type { Clock } from '../clock'
import { openDocument, type Document } from './document'
import type { Folder } from './folder'
import { openImages, type Images } from './images'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { openShelf, type Shelf } from './shelf'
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
  /** Makes `close` wait for work that takes several writes. */
  track: Writer['track']
  close: () => Promise<void>
}

async function openSaves(folder: Folder, suffix: string): Promise<Saves> {
  const saves = {} as Saves
  for (const game of GAME_IDS)
    saves[game] = await openDocument(folder, `saves/${game}${suffix}.json`, SAVE_FORMAT, { run: null })
  return saves
}

export async function openStore(path: string, clock: Clock, problemsChanged: () => void): Promise<Store> {
  await mkdir(path, { recursive: true })
  const unlock = await lockFolder(path)
  const problems = new Problems(problemsChanged)
  const writer = new Writer(clock, problems)
  const folder = { path, clock, problems, writer }

  const settings = await openDocument(folder, 'settings.json', SETTINGS_FORMAT, DEFAULT_SETTINGS)
  const matches = await openDocument(folder, 'matches.json', MATCHES_FORMAT, [])
  const pictures = openShelf(folder, 'pictures', PICTURE_FORMAT)
  const rankings = await openDocument(folder, 'rankings.json', RANKINGS_FORMAT, { entries: [], clearedWins: [] })
  const runs = openShelf(folder, 'runs', RUN_FORMAT)
  const contests = await openDocument(folder, 'contests.json', CONTESTS_FORMAT, [])
  const friends = await openDocument(folder, 'friends.json', FRIENDS_FORMAT, {
    friends: FIRST_FRIENDS,
    bin: [],
    answeredPartyId: null,
  })
  const gallery = await openDocument(folder, 'gallery.json', GALLERY_FORMAT, { images: [], bin: [], erased: [] })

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
    saves: await openSaves(folder, ''),
    knownSaves: await openSaves(folder, '-known'),
    daily: await openDocument(folder, 'daily.json', DAILY_FORMAT, []),
    contests,
    friends,
    gallery,
    images: openImages(folder),
    packs: await openDocument(folder, 'packs.json', PACKS_FORMAT, []),
    problems,
    track: (work) => writer.track(work),
    addMatch: (match, partyId) => writer.track(addMatch(match, partyId)),
    addContest: (contest, partyId) => writer.track(addContest(contest, partyId)),
    async close() {
      await writer.close()
      await unlock()
    },
  }
}
