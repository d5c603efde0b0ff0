import type { Mark } from '../../shared/drawing/marks'
import type { Rankings } from '../../shared/formats/rankings'
import { pictureIdsOf, rowOf, type ResultRow, type StoredResult } from '../../shared/formats/results'
import type { Run } from '../../shared/formats/run'
import type { NewResult } from '../../shared/party/state'
import type { Clock } from '../system/clock'
import type { Document } from './document'
import type { FilesById } from './folder'
import { changeRow } from './slices'
import type { Writer } from './writer'

export interface ResultFiles {
  rows: Document<ResultRow[]>
  files: FilesById<StoredResult>
  pictures: FilesById<Mark[]>
  rankings: Document<Rankings>
  runs: FilesById<Run>
}

/** What parties come to, whatever the game: a file for each match or Cup, and a short row that names it. */
export class Results {
  /** By id, the last write that was asked for. */
  private readonly underWay = new Map<string, Promise<boolean>>()
  /** Rows keep the order in which they were put, though a small result is written sooner than a large one. */
  private readonly order = new WeakMap<ResultRow, number>()
  private puts = 0

  constructor(
    private readonly stored: ResultFiles,
    private readonly clock: Clock,
    private readonly writer: Writer,
  ) {}

  /** Oldest first. */
  get rows(): readonly ResultRow[] {
    return this.stored.rows.data
  }

  get(id: string): Promise<StoredResult | null> {
    return this.stored.files.get(id)
  }

  /** Call before anyone draws. */
  prepare(): Promise<unknown> {
    return Promise.all([this.stored.rows.prepare(), this.stored.rankings.prepare()])
  }

  /** In place of any earlier one with its id. True once it is on disk. */
  put(result: NewResult, partyId: string): Promise<boolean> {
    const heading = { partyId, finishedAt: this.clock.date().toISOString() }
    const serial = ++this.puts
    return this.inTurn([result.id], () => this.write(result, heading, serial))
  }

  /** Replaces one guest's name in all of a party's results. */
  async renameGuest(guestId: string, name: string, partyId: string): Promise<boolean> {
    const ids = this.rows.flatMap((row) => (row.partyId === partyId ? row.id : []))
    const all = [...new Set([...ids, ...this.underWay.keys()])]
    return this.inTurn(
      all,
      async () => !(await Promise.all(all.map((id) => this.rename(id, guestId, name, partyId)))).includes(false),
    )
  }

  /** One result's writes keep their order, while other rooms' go on beside them. */
  private inTurn(ids: string[], write: () => Promise<boolean>): Promise<boolean> {
    const work = this.writer.track(Promise.allSettled(ids.flatMap((id) => this.underWay.get(id) ?? [])).then(write))
    for (const id of ids) this.underWay.set(id, work)
    return work.finally(() => ids.forEach((id) => this.underWay.get(id) === work && this.underWay.delete(id)))
  }

  /** Files first, so that no row ever names one that is not there. */
  private async write(
    { id, game, places, rounds, detail, strips, pictures: drawn, runs: played = [] }: NewResult,
    heading: Pick<StoredResult, 'partyId' | 'finishedAt'>,
    serial: number,
  ): Promise<boolean> {
    const { rows, files, pictures, rankings, runs } = this.stored
    const idAt = (index: number): string => `${id}-${index + 1}`
    const earlier = rows.data.findLast((row) => row.id === id)
    const captions = drawn.map(({ caption, titles, hidden, strokes }, index) => ({
      ...{ id: idAt(index), caption, titles, hidden },
      by: [...new Set(strokes.map(({ by }) => by))],
    }))
    const result = { id, game, ...heading, places, pictures: captions, strips, rounds, detail }
    const onDisk = new Set(earlier && pictureIdsOf(earlier))
    // A match's runs are ranked when it is first stored.
    const newRuns = earlier ? [] : played
    const written = await Promise.all([
      ...drawn.flatMap(({ strokes, hidden }, index) =>
        (hidden ?? onDisk.has(idAt(index))) ? [] : pictures.put(idAt(index), strokes),
      ),
      ...newRuns.map(({ run }, index) => runs.put(idAt(index), run)),
    ])
    if (written.includes(false) || !(await files.put(id, result))) return false
    const entries = newRuns.map(
      ({ name, seconds, run: { game: solo, mode, origin }, summary: { assisted, won, score } }, index) => ({
        ...{ id: idAt(index), game: solo, mode, assisted, origin, seconds, won, score, name },
        finishedAt: heading.finishedAt,
      }),
    )
    const updated = await Promise.all([
      entries.length === 0 || rankings.update((data) => data.entries.push(...entries)),
      rows.update((all) => {
        if (earlier) all.splice(all.lastIndexOf(earlier), 1)
        const row = rowOf(result)
        this.order.set(row, serial)
        all.splice(all.findLastIndex((each) => (this.order.get(each) ?? 0) < serial) + 1, 0, row)
      }),
    ])
    const erased = await Promise.all(captions.flatMap((each) => (each.hidden ? pictures.remove(each.id) : [])))
    return ![...updated, ...erased].includes(false)
  }

  private async rename(id: string, guestId: string, name: string, partyId: string): Promise<boolean> {
    const { rows, files, rankings } = this.stored
    const result = await files.get(id)
    if (result?.partyId !== partyId) return true
    const theirs = [result.places, ...(result.rounds ?? []).map(({ players }) => players)]
      .flat()
      .filter((each) => each.id === guestId)
    // An entry has no guest's id, but names are unique within a match.
    const entries = rankings.data.entries.filter(
      (entry) => entry.id.startsWith(`${id}-`) && entry.name === theirs[0]?.name,
    )
    for (const each of theirs) each.name = name
    const written = await Promise.all([
      theirs.length === 0 || files.put(id, result),
      theirs.length === 0 ||
        rows.update((all) => {
          const [earlier, row] = [all.findLast((each) => each.id === id), rowOf(result)]
          if (!earlier) return
          this.order.set(row, this.order.get(earlier) ?? 0)
          changeRow(all, earlier, row)
        }),
      entries.length === 0 ||
        rankings.update((data) => entries.forEach((entry) => changeRow(data.entries, entry, { ...entry, name }))),
    ])
    return !written.includes(false)
  }
}
