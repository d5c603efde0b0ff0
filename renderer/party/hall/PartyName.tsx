import { useId, useState, type ComponentProps, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PARTY_NAME_LENGTH } from '../../../shared/protocol/limits'
import { tidy } from '../../../shared/text'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { LineForm } from '../../ui/controls/LineForm'
import { showToast } from '../../ui/notices/Toasts'

/** What a field needs to offer the names of earlier parties, and the list that must go beside it. */
export function usePartyNames(): {
  field: Pick<ComponentProps<'input'>, 'list' | 'maxLength' | 'placeholder'>
  list: ReactElement
} {
  const { t } = useTranslation()
  const [id, names = []] = [useId(), useOwnerQuery('parties.names', null)]
  return {
    field: { list: id, maxLength: MAX_PARTY_NAME_LENGTH, placeholder: t('partyName.example') },
    list: (
      <datalist id={id}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    ),
  }
}

export function PartyNameForm({
  party,
  onSaved,
}: {
  party: { id: string; name: string }
  onSaved?: () => void
}): ReactElement {
  const { t } = useTranslation()
  const [name, setName] = useState(party.name)
  const { field, list } = usePartyNames()
  const save = (): void =>
    void callOwner('parties.name', { id: party.id, name }).then(onSaved, () => showToast(t('refusals.tooLong')))
  return (
    <div className="party-name">
      <p className="display">{t('partyName.label')}</p>
      <LineForm
        {...field}
        label={t('partyName.label')}
        value={name}
        button={{ disabled: tidy(name) === party.name, children: t('name.save') }}
        onChange={setName}
        onSubmit={save}
      />
      <p className="quiet">{t('partyName.hint')}</p>
      {list}
    </div>
  )
}
