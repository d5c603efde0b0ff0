import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Reply } from '../../../shared/protocol/refusal'
import { MakeButton } from '../../evening/MakeButton'
import { useLanguage } from '../../i18n'
import type { PartyLink } from '../../platform/party'
import { showToast } from '../../ui/notices/Toasts'
import { useParty } from '../context'

const RETRY_MS = 1000

/** A long evening has more pictures than the host hands over at once. */
async function askPatiently(link: PartyLink, pictureId?: string): Promise<Reply & { ok: true }> {
  const reply = await link.ask('evening', { pictureId })
  if (reply.ok || reply.refusal === 'noPicture') return { ...reply, ok: true }
  if (reply.refusal !== 'tooFast') throw new Error(reply.refusal)
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  return askPatiently(link, pictureId)
}

/** Saves all that this guest's rooms have finished. */
export function EveningButton(): ReactElement {
  const { t } = useTranslation()
  const { link } = useParty()
  const language = useLanguage()
  async function save(): Promise<void> {
    const { results = [] } = await askPatiently(link)
    if (results.length === 0) return showToast(t('evening.nothing'))
    const { saveEvening } = await import('../../evening/save')
    await saveEvening({ results, language, load: async (id) => (await askPatiently(link, id)).strokes ?? null })
  }
  return (
    <MakeButton className="evening-button" icon={Download} make={save}>
      {t('evening.save')}
    </MakeButton>
  )
}
