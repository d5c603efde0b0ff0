import { Pencil, Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Pack } from '../../../shared/formats/packs'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { Empty } from '../../ui/notices/Message'
import { DeleteButton, DeletedButton } from '../deleted/DeletedButton'
import { PackEditor } from './PackEditor'
import './words.css'

export default function PacksDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const packs = useOwnerQuery('packs.list', null)
  /** Null for a new one. */
  const [edited, setEdited] = useState<Pack | null>()
  return (
    <Dialog title={t('words.title')} onClose={onClose}>
      {packs?.length === 0 ? <Empty text={t('words.empty')} /> : <p className="quiet">{t('words.howToUse')}</p>}
      <ul className="packs">
        {packs?.map(({ id, name, count }) => (
          <li key={id} className="top-bar">
            <span className="display one-line grow">{name}</span>
            <span className="quiet">{t('words.count', { count })}</span>
            <Button
              look="bare"
              icon={Pencil}
              label={t('words.edit')}
              onClick={() => void callOwner('packs.get', { id }).then(setEdited)}
            />
            <DeleteButton
              title={t('words.deleteTitle')}
              text={t('words.deleteText', { name })}
              onDelete={() => callOwner('packs.delete', { id })}
            />
          </li>
        ))}
      </ul>
      <Button look="go" icon={Plus} onClick={() => setEdited(null)}>
        {t('words.add')}
      </Button>
      <DeletedButton isNamed />
      {edited !== undefined && <PackEditor pack={edited} onClose={() => setEdited(undefined)} />}
    </Dialog>
  )
}
