import { t } from 'i18next'
import { MAX_FRIENDS, MAX_FRIENDS_FILE_BYTES } from '../../../shared/formats/friends'
import type { ImportReport } from '../../../shared/protocol/friends'
import { bytesOf, callOwner } from '../../platform/owner'
import { download } from '../../ui/controls/download'
import type { Trouble } from '../../ui/notices/Report'

export interface Imported {
  /** Empty if no file could be read. */
  summary: string
  troubles: Trouble[]
}

async function importFile(file: File): Promise<ImportReport> {
  if (file.size > MAX_FRIENDS_FILE_BYTES) return { ok: false, cause: 'tooLarge', detail: '' }
  // A dropped folder arrives as a file that cannot be read.
  const bytes = await bytesOf(file).catch(() => null)
  return bytes ? callOwner('friends.import', { bytes }) : { ok: false, cause: 'notContacts', detail: '' }
}

export async function importFiles(files: readonly File[]): Promise<Imported> {
  const totals = { added: 0, updated: 0, known: 0 }
  const kinds = ['added', 'updated', 'known'] as const
  const troubles: Trouble[] = []
  for (const file of files) {
    const report = await importFile(file)
    if (!report.ok) {
      const limits = { megabytes: MAX_FRIENDS_FILE_BYTES / 1e6, friends: MAX_FRIENDS, detail: report.detail }
      troubles.push({ where: file.name, why: t(`friends.faults.${report.cause}`, limits) })
      continue
    }
    for (const kind of kinds) totals[kind] += report[kind]
    for (const { place, name, cause } of report.skipped) {
      const where = [file.name, t('friends.contact', { place }), name].filter(Boolean).join(' · ')
      troubles.push({ where, why: t(`friends.skipped.${cause}`) })
    }
  }
  const sentences = kinds.flatMap((kind) => (totals[kind] > 0 ? t(`friends.${kind}`, { count: totals[kind] }) : []))
  return { summary: sentences.join(' '), troubles }
}

export async function exportFriends(): Promise<void> {
  const files = await callOwner('friends.export', null)
  files.forEach((bytes, index) =>
    download(bytes, `oraksil-friends${index > 0 ? `-${index + 1}` : ''}.vcf`, 'text/vcard'),
  )
}
