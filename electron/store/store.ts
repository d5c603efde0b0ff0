import { mkdir } from 'node:fs/promises'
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
import type { FinishedMatch } from '../../shared/party/state'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import type { Clock } from '../clock'
import { openDocument, type Document } from './document'
import { openImages, type Images } from './images'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { openShelf, type Shelf } from './shelf'
import { Writer } from './writer'

export interface Store {
  settings: Document<Settings>
  matches: Document<MatchRecord[]>
  pictures: Shelf<Stroke[]>
  rankings: Document<Rankings>
  runs: Shelf<Run>
  saves: Record<GameId, Document<{ run: Run | null }>>
  friends: Document<FriendsBook>
  gallery: Document<Gallery>
  images: Images
  packs: Document<Pack[]>
  problems: Problems
  /** True once the match and its pictures are on disk. */
  addMatch: (match: FinishedMatch, partyId: string) => Promise<boolean>
  /** Makes `close` wait for work that takes several writes. */
  track: Writer['track']
  close: () => Promise<void>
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
  const saves = {} as Store['saves']
  for (const game of GAME_IDS)
    saves[game] = await openDocument(folder, `saves/${game}.json`, SAVE_FORMAT, { run: null })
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

  return {
    settings,
    matches,
    pictures,
    rankings,
    runs,
    saves,
    friends,
    gallery,
    images: openImages(folder),
    packs: await openDocument(folder, 'packs.json', PACKS_FORMAT, []),
    problems,
    track: (work) => writer.track(work),
    addMatch: (match, partyId) => writer.track(addMatch(match, partyId)),
    async close() {
      await writer.close()
      await unlock()
    },
  }
}
