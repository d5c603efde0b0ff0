import { Armchair } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits'
import { tidy } from '../../../shared/text'
import { changeSettings, useSettings } from '../../settings/settings'
import { Button } from '../../ui/controls/Button'
import { LineForm } from '../../ui/controls/LineForm'
import { useParty } from '../context'

interface NameFormProps {
  action: string
  /** False where a phone's keyboard would cover what else there is to choose. */
  takesFocus: boolean
  onSaved?: () => void
}

export function NameForm({ action, takesFocus, onSaved }: NameFormProps): ReactElement {
  const { t } = useTranslation()
  const { you, send, standing } = useParty()
  const [typed, setTyped] = useState(() => you.name ?? useSettings.getState().name)
  const [takenName, setTakenName] = useState<string | null>(null)
  const name = tidy(typed)

  async function save(): Promise<void> {
    const onRefused = (refusal: string): void => setTakenName(['nameTaken', 'locked'].includes(refusal) ? name : null)
    if (!(await send('name', { name }, { onRefused }))) return
    changeSettings({ name })
    onSaved?.()
  }

  return (
    <>
      <LineForm
        autoFocus={takesFocus}
        data-autofocus={takesFocus || undefined}
        label={t('name.label')}
        placeholder={t('name.label')}
        maxLength={MAX_NAME_LENGTH}
        enterKeyHint="go"
        value={typed}
        button={{ look: 'go', disabled: name === '', children: action }}
        onChange={setTyped}
        onSubmit={() => void save()}
      />
      {takenName === name && you.name === null && standing.claims === null && (
        <Button icon={Armchair} onClick={() => void send('claim seat', { name })}>
          {t('name.claim')}
        </Button>
      )}
    </>
  )
}
