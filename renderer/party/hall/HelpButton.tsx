import { CircleQuestionMark } from 'lucide-react'
import { Suspense, type ComponentProps, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import type { PartyFace } from '../contract'

interface HelpButtonProps extends ComponentProps<typeof Button> {
  game: PartyFace
  settings?: unknown
  /** In a top bar it has no sticker, and on a phone no words. */
  isInBar?: boolean
}

export function HelpButton({
  game: { HowToPlay },
  settings,
  isInBar = false,
  ...button
}: HelpButtonProps): ReactElement {
  const title = useTranslation().t('solo.help')
  return (
    <DialogButton
      icon={CircleQuestionMark}
      dialog={(close) => (
        <Suspense>
          <HowToPlay settings={settings} onClose={close} />
        </Suspense>
      )}
      {...(isInBar && { look: 'bare', className: 'help-in-bar', label: title })}
      {...button}
    >
      {title}
    </DialogButton>
  )
}
