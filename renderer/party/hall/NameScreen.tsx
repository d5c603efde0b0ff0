import { Tv } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import { Logo } from '../../ui/art/Logo'
import { Message } from '../../ui/notices/Message'
import { SettingsButton } from '../../settings/SettingsButtons'
import { useParty } from '../context'
import { ExitButton } from './ExitButton'
import { NameForm } from './NameForm'
import './HallScreen.css'

/** Who this screen is: a player by name, or a room's TV. */
export function Introduction({ onDone }: { onDone?: () => void }): ReactElement {
  const { t } = useTranslation()
  const { you, send, standing } = useParty()
  return (
    <>
      <NameForm takesFocus action={t(onDone ? 'name.save' : 'name.enter')} onSaved={() => onDone?.()} />
      {standing.claims !== null && <p role="status">{t('name.claiming', { name: standing.claims })}</p>}
      {standing.claimEnded && (
        <p className="error" role="alert">
          {t(`name.claimEnded.${standing.claimEnded}`)}
        </p>
      )}
      {!you.tv && (
        <Button look="bare" icon={Tv} onClick={() => void send('tv', {}).then(onDone)}>
          {t('host.tv.title')}
        </Button>
      )}
    </>
  )
}

export function NameScreen(): ReactElement {
  const { t } = useTranslation()
  return (
    <>
      <header className="top-bar name-bar">
        <Logo />
        <ExitButton />
        <SettingsButton />
      </header>
      <Message mood="happy" title={t('name.title')}>
        <Introduction />
      </Message>
    </>
  )
}
