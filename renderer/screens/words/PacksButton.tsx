import { NotebookPen } from 'lucide-react'
import { lazy, Suspense, type ComponentProps, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'

/** No guest's page loads it. */
const PacksDialog = lazy(() => import('./PacksDialog'))

export function PacksButton(button: ComponentProps<typeof Button>): ReactElement {
  const { t } = useTranslation()
  return (
    <DialogButton
      icon={NotebookPen}
      dialog={(close) => (
        <Suspense>
          <PacksDialog onClose={close} />
        </Suspense>
      )}
      {...button}
    >
      {t('words.title')}
    </DialogButton>
  )
}
