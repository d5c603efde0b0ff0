import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { fileIdSchema } from '../../shared/formats/format'
import { placeSchema, playedRoundSchema, rowOf, type StoredResult } from '../../shared/formats/results'
import { detailSchema } from '../../shared/games/holymoly/detail'
import { withRoles } from '../../shared/games/holymoly/result'
import type { Document } from './document'
import type { Folder } from './folder'
import { kind, OLD_RESULT_NAMES, type DocumentKind } from './layout'
import type { ResultFiles } from './results'

const FILES_AT_ONCE = 16

const heading = z.object({ id: fileIdSchema, partyId: z.string(), finishedAt: z.iso.datetime() })
const players = z.array(placeSchema)

const match = heading.extend({
  game: z.literal('holymoly'),
  result: detailSchema.extend({ players }),
  /** One for each of the result's days. */
  pictureIds: z.array(fileIdSchema),
})

const contest = heading.extend({ kind: z.enum(['race', 'cup']), rounds: z.array(playedRoundSchema), players })

function fromMatch({ result, pictureIds, ...rest }: z.infer<typeof match>): StoredResult {
  const { preset, ending, sides, days } = result
  const pictures = days.flatMap(({ word: { ko, en }, titles }, day) => {
    const id = pictureIds[day]
    return id === undefined ? [] : { id, caption: { ko, en }, titles }
  })
  return { ...rest, places: withRoles(result), pictures, detail: { preset, ending, sides, days } }
}

function fromContest({ kind, rounds, players: places, ...rest }: z.infer<typeof contest>): StoredResult {
  const result = { ...rest, game: kind, places, pictures: [] }
  return kind === 'cup'
    ? { ...result, rounds, detail: null }
    : { ...result, detail: { game: rounds[0]?.game, mode: rounds[0]?.mode } }
}

/** Version 1.0 kept whole results in two documents, each in its own game's form. */
export const OLD_RESULTS = [
  kind(OLD_RESULT_NAMES[0], { version: 1, schema: z.array(match) }, []),
  kind(OLD_RESULT_NAMES[1], { version: 1, schema: z.array(contest) }, []),
] as const

/**
 * Gives each of those results a file and a row. The old documents go only once all of that is on disk, so a migration
 * that is cut short is done again at the next start, and a result that is there already is left as it is.
 */
export async function migrateResults(
  { path, writer }: Folder,
  { rows, files }: ResultFiles,
  open: <Data>(kind: DocumentKind<Data>) => Promise<Document<Data>>,
): Promise<void> {
  const old = [await open(OLD_RESULTS[0]), await open(OLD_RESULTS[1])] as const
  const known = new Set(rows.data.map(({ id }) => id))
  const results = [...old[0].data.map(fromMatch), ...old[1].data.map(fromContest)].filter(({ id }) => !known.has(id))

  const unwritten = new Map(results.map((result) => [result.id, result])).values()
  async function writeSome(): Promise<boolean> {
    for (const result of unwritten) if (!(await files.put(result.id, result))) return false
    return true
  }
  if ((await Promise.all(Array.from({ length: FILES_AT_ONCE }, writeSome))).includes(false)) return
  const isStored = await rows.update((all) => {
    for (const result of results) all.push(rowOf(result))
    all.sort((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt))
  })

  for (const [index, { file }] of isStored ? OLD_RESULTS.entries() : []) {
    // One that could not be read is not written either, and stays.
    if (!(await old[index]?.update((all) => all.splice(0)))) continue
    for (const each of [`${file}.bak`, file]) await writer.write(each, () => rm(join(path, each), { force: true }))
  }
}
