import { t } from 'i18next'
import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { showAppDialog } from '../../app/dialogs'
import { Button } from '../../ui/Button'
import { tell } from '../../ui/news'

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
