import { Projector } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { useParty } from '../context'

async function openTv(): Promise<void> {
  const page = await callOwner('party.openTv', null)
  if (page !== null) open(page, 'tv', 'popup,width=1280,height=720')
}

/** The owner's way to put their room or their class on a projector while this screen stays their own. */
export function TvButton({ look }: { look?: 'bare' }): ReactElement | null {
  const { visit, overview } = useParty()
  const name = useTranslation().t(overview?.class ? 'class.openProjector' : 'show.openTv')
  if (!visit.hosting || visit.practice) return null
  return (
    <Button icon={Projector} {...(look ? { look, label: name } : { children: name })} onClick={() => void openTv()} />
  )
}
