import { exists, t } from 'i18next'
import { MAX_RUN_ACTIONS, MAX_RUN_FILE_BYTES } from '../../../shared/formats/run'
import { GAME_IDS } from '../../../shared/solo/rules'
import { refuse, type Fault, type Verdict, type Verified } from '../../../shared/solo/verdict'
import { textOf } from '../../i18n'
import { bytesOf, callOwner } from '../../platform/owner'
import { download } from '../../ui/controls/download'

export function exportRun({ run, summary }: Verified): void {
  download(JSON.stringify(run), `${run.game}-${run.mode}-${summary.score}.json`, 'application/json')
}

export async function readRunFile(file: File): Promise<Verdict> {
  if (file.size > MAX_RUN_FILE_BYTES) return refuse('tooLarge')
  return callOwner('runs.read', { bytes: await bytesOf(file) })
}

export function describeFault({ cause, detail }: Fault): string {
  const limits = { megabytes: MAX_RUN_FILE_BYTES / 1e6, actions: MAX_RUN_ACTIONS }
  const [place, refusal = ''] = detail.split(': ')
  const fault = t(`faults.${cause}`, { detail: place, ...limits })
  const reason = GAME_IDS.map((game) => `${game}.refusals.${refusal}`).find((key) => cause === 'illegal' && exists(key))
  return reason ? `${fault} ${textOf(t, reason)}` : fault
}
