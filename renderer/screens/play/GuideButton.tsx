import { BookOpen } from 'lucide-react'
import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { SoloGame } from '../../play/contract'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { useCareer } from './career'

/** Nothing, for a game with no guide. */
export function GuideButton({ game, look }: { game: SoloGame; look?: 'bare' }): ReactElement | null {
  const { t } = useTranslation()
  const { Guide, rules } = game
  const career = useCareer(rules.id)
  if (!Guide) return null
  return (
    <DialogButton
      icon={BookOpen}
      look={look}
      label={look && t('solo.guide')}
      dialog={(close) => <Suspense>{career && <Guide career={career} onClose={close} />}</Suspense>}
    >
      {!look && t('solo.guide')}
    </DialogButton>
  )
}
