import { Play } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { StripPages, StripSaveButtons } from '../../match/Strip'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'

function useStrip(id: string): ComponentProps<typeof StripPages> | null | undefined {
  const stored = useOwnerQuery('strips.get', { id })
  if (!stored) return stored
  const { strip, artists, pictureIds } = stored
  return {
    strip,
    artists,
    load: async (index) => (await callOwner('pictures.get', { id: pictureIds[index] ?? id }))?.strokes ?? null,
  }
}

export function StoredStrip({
  id,
  label,
  isReplayed,
}: {
  id: string
  label: string
  isReplayed?: boolean
}): ReactElement {
  const { t } = useTranslation()
  const stored = useStrip(id)
  return (
    <div className="viewer-strip card" role="group" aria-label={label} tabIndex={0}>
      {stored === null && t('drawing.pictureMissing')}
      {stored && <StripPages {...stored} isReplayed={isReplayed} />}
    </div>
  )
}

export function StripCaption({ id, onReplay }: { id: string; onReplay: () => void }): ReactElement {
  const { t } = useTranslation()
  const stored = useStrip(id)
  return (
    <>
      <Button look="go" icon={Play} onClick={onReplay}>
        {t('gallery.replay')}
      </Button>
      {stored && <StripSaveButtons {...stored} />}
    </>
  )
}
