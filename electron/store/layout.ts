import { DAILY_FORMAT } from '../../shared/formats/daily'
import { DELETED_FORMAT } from '../../shared/formats/deleted'
import type { Format } from '../../shared/formats/format'
import { FRIENDS_FORMAT } from '../../shared/formats/friends'
import { GALLERY_FORMAT } from '../../shared/formats/gallery'
import { PACKS_FORMAT } from '../../shared/formats/packs'
import { PARTIES_FORMAT } from '../../shared/formats/parties'
import { PROGRESS_FORMAT } from '../../shared/formats/progress'
import { RANKINGS_FORMAT } from '../../shared/formats/rankings'
import { RESULT_ROWS_FORMAT } from '../../shared/formats/results'
import type { Run } from '../../shared/formats/run'
import { SAVE_FORMAT } from '../../shared/formats/saves'
import { SETTINGS_FORMAT } from '../../shared/formats/settings'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import { FIRST_FRIENDS } from '../../shared/friends/characters'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'

export interface DocumentKind<Data> {
  file: string
  format: Format<Data>
  defaults: Data
  /** The list that grows for years, if it has one. */
  longList?(data: Data): readonly object[]
}

export function kind<Data>(
  name: string,
  format: Format<Data>,
  defaults: NoInfer<Data>,
  longList?: (data: NoInfer<Data>) => readonly object[],
): DocumentKind<Data> {
  return { file: `${name}.json`, format, defaults, longList }
}

export const DOCUMENTS = {
  settings: kind('settings', SETTINGS_FORMAT, DEFAULT_SETTINGS),
  results: kind('results', RESULT_ROWS_FORMAT, [], (rows) => rows),
  parties: kind('parties', PARTIES_FORMAT, []),
  rankings: kind('rankings', RANKINGS_FORMAT, { entries: [], clearedWins: [] }, ({ entries }) => entries),
  daily: kind('daily', DAILY_FORMAT, []),
  progress: kind('progress', PROGRESS_FORMAT, []),
  friends: kind('friends', FRIENDS_FORMAT, { friends: FIRST_FRIENDS, bin: [], answeredPartyId: null }),
  gallery: kind('gallery', GALLERY_FORMAT, { images: [], sketches: [], bin: [], erased: [] }, ({ images }) => images),
  packs: kind('packs', PACKS_FORMAT, []),
  deleted: kind('deleted', DELETED_FORMAT, []),
}

export const saveKind = (game: GameId, isKnown: boolean): DocumentKind<{ run: Run | null }> =>
  kind(`saves/${game}${isKnown ? '-known' : ''}`, SAVE_FORMAT, { run: null })

export const EVERY_DOCUMENT: DocumentKind<unknown>[] = [
  ...Object.values(DOCUMENTS),
  ...GAME_IDS.flatMap((game) => [saveKind(game, false), saveKind(game, true)]),
]

/** Where a document's bad rows go. */
export const SET_ASIDE = 'set-aside'

/** Folders of files that are named by id. */
export const FILE_FOLDERS = ['results', 'pictures', 'runs', 'images', SET_ASIDE]

/** One of those folders' own files, and not a draft, a damaged one that was set aside, or a path that leads elsewhere. */
export const isFileById = (file: string): boolean =>
  /^((results|pictures|runs|set-aside)\/[\w-]{1,64}\.json|images\/[\w-]{1,80}\.[a-z]{3,4})$/.test(file)

/** The documents that `migrations.ts` reads. */
export const OLD_RESULT_NAMES = ['matches', 'contests'] as const
export const OLD_FILES = OLD_RESULT_NAMES.flatMap((name) => [`${name}.json`, `${name}.json.bak`])

/** All that is ours at the top of the folder, which may hold other things too. */
export const TOP_ENTRIES = [
  ...Object.values(DOCUMENTS).flatMap(({ file }) => [file, `${file}.bak`]),
  ...OLD_FILES,
  'saves',
  ...FILE_FOLDERS,
]
