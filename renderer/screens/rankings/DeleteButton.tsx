import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Confirm } from '../../ui/Confirm'
import { DialogButton } from '../../ui/DialogButton'

interface DeleteButtonProps {
  title?: string
  text: string
  onDelete: () => Promise<unknown>
}

export function DeleteButton({ title, text, onDelete }: DeleteButtonProps): ReactElement {
  const { t } = useTranslation()
  const action = t('delete')
  return (
    <DialogButton
      look="bare"
      icon={Trash2}
      label={action}
      dialog={(close) => (
        <Confirm
          title={title ?? t('rankings.delete.title')}
          text={text}
          action={action}
          onConfirm={() => void onDelete()}
          onClose={close}
        />
      )}
    />
  )
}
