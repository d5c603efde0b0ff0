import { setImmediate as letOthersRun } from 'node:timers/promises'

/** A millisecond or two of work. */
const ROWS_A_TURN = 250

/** For a pass over years of rows, on the thread that relays ink. Give it a list that does not change meanwhile. */
export async function inTurns<Row>(rows: readonly Row[], visit: (row: Row) => void): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_A_TURN) {
    if (at > 0) await letOthersRun()
    rows.slice(at, at + ROWS_A_TURN).forEach(visit)
  }
}
