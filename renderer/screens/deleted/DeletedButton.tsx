import { t } from 'i18next'
import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { showAppDialog } from '../../settings/settings'
import { Button } from '../../ui/controls/Button'
import { ConfirmButton } from '../../ui/dialogs/Dialog'
import { tell } from '../../ui/notices/NewsBar'

const open = (): void => showAppDialog('deleted')

/** As an icon in a top bar, or by name. */
export function DeletedButton({ isNamed = false }: { isNamed?: boolean }): ReactElement {
  const title = useTranslation().t('deleted.title')
  const face = isNamed ? { children: title } : { label: title }
  return <Button look="bare" icon={Trash2} aria-haspopup="dialog" onClick={open} {...face} />
}

/** For a deletion that did not ask first. */
export function tellDeleted(name: string): void {
  tell({ text: t('deleted.moved', { name }), link: { name: t('deleted.title'), open } })
}

interface DeleteButtonProps {
  title?: string
  text: string
  onDelete: () => Promise<unknown>
}

export function DeleteButton({ title, text, onDelete }: DeleteButtonProps): ReactElement {
  const { t } = useTranslation()
  const question = { title: title ?? t('rankings.delete.title'), text, action: t('delete') }
  return <ConfirmButton look="bare" icon={Trash2} label={t('delete')} {...question} onConfirm={() => void onDelete()} />
}
