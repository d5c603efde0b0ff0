import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { MAX_FRIENDS_FILE_BYTES } from '../../shared/formats/friends'
import { MAX_PACK_FILE_BYTES } from '../../shared/formats/packs'
import { MAX_RUN_FILE_BYTES } from '../../shared/formats/run'
import { packNameOf, readWordsFile } from '../../shared/packs/file'
import { wordsOf } from '../../shared/packs/words'
import { systemClock } from '../system/clock'
import { errorCode } from '../system/errors'
import { explainRefusal, explainSkipped, readFriendsFile } from '../friends/read'
import { explainSkippedWord, explainWordsRefusal } from '../packs/explain'
import { checkRunFile, explain } from '../solo/check'

/** One byte past the limit is enough for a reader to refuse the file, however large it is. */
function readUpTo(path: string, limitBytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limitBytes })).catch((error: unknown) => {
    throw new Error(`Could not read ${path} (${errorCode(error)}). Check that it exists and is a file.`)
  })
}

/** What `oraksil inspect` prints for each kind of file, by the app's own readers. */
export const INSPECTORS = {
  async friends(path: string): Promise<object> {
    const file = await readFriendsFile(await readUpTo(path, MAX_FRIENDS_FILE_BYTES))
    if (!file.ok) throw new Error(explainRefusal(file))
    return {
      friends: file.cards.map(({ name, phones, photo }) => ({ name, phones, photo: photo !== null })),
      skipped: file.skipped.map(explainSkipped),
    }
  },
  async words(path: string): Promise<object> {
    const file = await readWordsFile(await readUpTo(path, MAX_PACK_FILE_BYTES), path)
    if (!file.ok) throw new Error(explainWordsRefusal(file))
    const [{ table }, ...otherSheets] = file.sheets
    const list = wordsOf(table)
    if (!list.ok) throw new Error(explainWordsRefusal(list))
    const packName = packNameOf(table, basename(path))
    const notices = {
      repeats: list.repeats,
      headings: table.headings,
      otherSheets: otherSheets.map(({ name }) => name),
    }
    return {
      words: list.words.map(({ ko, en, category, meaning }, index) => ({
        word: list.headwords[index],
        category: category || packName,
        ...(ko !== en && { ko, en }),
        meaning,
      })),
      skipped: list.skipped.map(explainSkippedWord),
      ...Object.fromEntries(Object.entries(notices).filter(([, items]) => items.length > 0)),
    }
  },
  async run(path: string): Promise<object> {
    const verdict = await checkRunFile(await readUpTo(path, MAX_RUN_FILE_BYTES), systemClock)
    if (!verdict.ok) throw new Error(explain(verdict))
    const { run, summary } = verdict
    return { game: run.game, mode: run.mode, over: summary.over, score: summary.score }
  },
}
