import { mkdir } from 'node:fs/promises'
import { MATCHES_FORMAT, type MatchRecord } from '../../shared/formats/matches'
import { PICTURE_FORMAT } from '../../shared/formats/picture'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../shared/formats/settings'
import type { Stroke } from '../../shared/games/holymoly/ink'
import type { FinishedMatch } from '../../shared/party/state'
import type { Clock } from '../clock'
import { openDocument, type Document } from './document'
import { lockFolder } from './lock'
import { Problems } from './problems'
import { openShelf, type Shelf } from './shelf'
import { Writer } from './writer'

export interface Store {
  settings: Document<Settings>
  matches: Document<MatchRecord[]>
  pictures: Shelf<Stroke[]>
  problems: Problems
  /** True once the match and its pictures are on disk. */
  addMatch: (match: FinishedMatch, partyId: string) => Promise<boolean>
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
    problems,
    addMatch: (match, partyId) => writer.track(addMatch(match, partyId)),
    async close() {
      await writer.close()
      await unlock()
    },
  }
}
