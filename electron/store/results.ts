import type { Contest } from '../../shared/formats/contests'
import type { MatchRecord } from '../../shared/formats/matches'
import type { Entry, Rankings } from '../../shared/formats/rankings'
import type { Run } from '../../shared/formats/run'
import type { Stroke } from '../../shared/games/holymoly/ink'
import type { FinishedContest, FinishedMatch } from '../../shared/party/state'
import type { Clock } from '../clock'
import type { Document } from './document'
import type { Shelf } from './shelf'
import type { Writer } from './writer'

export interface ResultFiles {
  matches: Document<MatchRecord[]>
  pictures: Shelf<Stroke[]>
  contests: Document<Contest[]>
  rankings: Document<Rankings>
  runs: Shelf<Run>
}

/** What parties come to. A result replaces any earlier one with its id, and each call is true once it is on disk. */
export interface Results {
  /** With its pictures. */
  putMatch: (match: FinishedMatch, partyId: string) => Promise<boolean>
  /** A race, with its runs in the rankings, or a Cup. */
  putContest: (contest: FinishedContest, partyId: string) => Promise<boolean>
  /** Replaces one guest's name in all of a party's results. */
  renameGuest: (guestId: string, name: string, partyId: string) => Promise<boolean>
}

/** Last, since rows are in the order that they finished. */
function putRow<Row extends { id: string }>(rows: Row[], row: Row): void {
  const earlier = rows.findLastIndex(({ id }) => id === row.id)
  if (earlier >= 0) rows.splice(earlier, 1)
  rows.push(row)
}

export function openResults(files: ResultFiles, clock: Clock, writer: Writer): Results {
  const { matches, pictures, contests, rankings, runs } = files
  /** By id, the last write that was asked for. */
  const underWay = new Map<string, Promise<boolean>>()

  /** One result's writes keep their order, while other rooms' go on beside them. */
  function inTurn(id: string, write: () => Promise<boolean>, after = [underWay.get(id)]): Promise<boolean> {
    const work = writer.track(Promise.allSettled(after.filter((each) => each !== undefined)).then(write))
    underWay.set(id, work)
    return work.finally(() => underWay.get(id) === work && underWay.delete(id))
  }

  /** Pictures first, so that no row ever names a file that is not there. */
  async function putMatch({ id, result, pictures: drawn }: FinishedMatch, partyId: string): Promise<boolean> {
    const finishedAt = clock.date().toISOString()
    const storedCount = matches.data.findLast((row) => row.id === id)?.pictureIds.length ?? 0
    const days = drawn.map((strokes, index) => ({ pictureId: `${id}-${index + 1}`, strokes }))
    const writes = days.slice(storedCount).map(({ pictureId, strokes }) => pictures.put(pictureId, strokes))
    if ((await Promise.all(writes)).includes(false)) return false
    const pictureIds = days.map(({ pictureId }) => pictureId)
    return matches.update((rows) => putRow(rows, { id, partyId, game: 'holymoly', finishedAt, result, pictureIds }))
  }

  async function putContest({ runs: raced, ...contest }: FinishedContest, partyId: string): Promise<boolean> {
    const finishedAt = clock.date().toISOString()
    const idAt = (index: number): string => `${contest.id}-${index + 1}`
    const written = await Promise.all(raced.map(({ run }, index) => runs.put(idAt(index), run)))
    if (written.includes(false)) return false
    const entries = raced.map(({ name, seconds, run: { game, mode, origin }, summary }, index): Entry => {
      const { assisted, won, score } = summary
      return { id: idAt(index), game, mode, assisted, origin, seconds, won, score, name, finishedAt }
    })
    const stored = await Promise.all([
      entries.length === 0 || rankings.update((data) => data.entries.push(...entries)),
      contests.update((rows) => putRow(rows, { ...contest, partyId, finishedAt })),
    ])
    return !stored.includes(false)
  }

  async function renameGuest(guestId: string, name: string, partyId: string): Promise<boolean> {
    const theirs = <Player extends { id: string }>(players: Player[]): Player[] =>
      players.filter(({ id }) => id === guestId)
    const inMatches = matches.data.flatMap((row) => (row.partyId === partyId ? theirs(row.result.players) : []))
    const entered = contests.data.filter((row) => row.partyId === partyId)
    const inContests = entered.flatMap((row) => [row, ...row.rounds].flatMap(({ players }) => theirs(players)))
    // An entry has no guest's id, but names are unique within a race.
    const inRankings = entered.flatMap(({ id, players }) =>
      theirs(players).flatMap((player) =>
        rankings.data.entries.filter((entry) => entry.id.startsWith(`${id}-`) && entry.name === player.name),
      ),
    )
    const change = (document: Document<unknown>, rows: { name: string }[]): Promise<boolean> =>
      rows.length === 0 ? Promise.resolve(true) : document.update(() => rows.forEach((row) => (row.name = name)))
    const changes = [change(matches, inMatches), change(contests, inContests), change(rankings, inRankings)]
    return !(await Promise.all(changes)).includes(false)
  }

  return {
    putMatch: (match, partyId) => inTurn(match.id, () => putMatch(match, partyId)),
    putContest: (contest, partyId) => inTurn(contest.id, () => putContest(contest, partyId)),
    renameGuest: (guestId, name, partyId) =>
      inTurn(partyId, () => renameGuest(guestId, name, partyId), [...underWay.values()]),
  }
}
