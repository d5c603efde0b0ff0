import { t } from 'i18next'
import { MAX_RUN_ACTIONS, MAX_RUN_FILE_BYTES } from '../../shared/formats/run'
import { refuse, type Fault, type Verdict, type Verified } from '../../shared/solo/verdict'
import { callOwner } from '../platform/owner'

/** Long enough for any save dialog to be answered. */
const DOWNLOAD_KEPT_MS = 10 * 60_000

export function exportRun({ run, summary }: Verified): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(run)], { type: 'application/json' }))
  Object.assign(document.createElement('a'), {
    href,
    download: `${run.game}-${run.mode}-${summary.score}.json`,
  }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
}

export async function readRunFile(file: File): Promise<Verdict> {
  if (file.size > MAX_RUN_FILE_BYTES) return refuse('tooLarge')
  return callOwner('runs.read', { bytes: new Uint8Array(await file.arrayBuffer()) })
}

export function describeFault({ cause, detail }: Fault): string {
  // What follows an action's number is a code, for the command line.
  return t(`faults.${cause}`, {
    detail: detail.split(':')[0],
    megabytes: MAX_RUN_FILE_BYTES / 1e6,
    actions: MAX_RUN_ACTIONS,
  })
}
