import { Dices, Globe, Lock, Pencil, Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Notice, RoomListing } from '../../../shared/protocol/events'
import { ROOM_CODE_LENGTH } from '../../../shared/protocol/limits'
import { SettingsButton } from '../../settings/SettingsButtons'
import { Logo } from '../../ui/art/Logo'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Button } from '../../ui/controls/Button'
import { LineForm } from '../../ui/controls/LineForm'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { ExitButton } from './ExitButton'
import { GuestsButton } from './Guests'
import { HelpButton } from './HelpButton'
import { Invite } from './Invite'
import { Introduction } from './NameScreen'
import { RoomList } from './RoomList'
import './HallScreen.css'

function CreateDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const create = (isPrivate: boolean): void => void send('create room', { private: isPrivate })
  return (
    <Dialog title={t('hall.create')} onClose={onClose}>
      <BigChoice
        icon={Globe}
        title={t('hall.public.title')}
        text={t('hall.public.text')}
        onClick={() => create(false)}
      />
      <BigChoice
        icon={Lock}
        title={t('hall.private.title')}
        text={t('hall.private.text')}
        onClick={() => create(true)}
      />
    </Dialog>
  )
}

function CodeForm(): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const [typed, setTyped] = useState('')
  const code = typed.normalize('NFKC').replace(/\s/g, '')
  return (
    <LineForm
      label={t('hall.code')}
      placeholder={t('hall.code')}
      inputMode="numeric"
      maxLength={ROOM_CODE_LENGTH * 2}
      value={typed}
      button={{ disabled: code === '', children: t('hall.join') }}
      onChange={setTyped}
      onSubmit={() => void send('join room', { code })}
    />
  )
}

function NoticeDialog({ notice: { reason, code } }: { notice: Notice }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const dismiss = (): void => void send('dismiss notice', {})
  return (
    <Dialog title={t('notice.title')} onClose={dismiss}>
      <p>{t(`notice.${reason}`)}</p>
      <div className="dialog-actions">
        <Button onClick={dismiss}>{t('ok')}</Button>
        {reason !== 'removed' && (
          <Button look="go" onClick={() => void send('join room', { code })}>
            {t('notice.rejoin')}
          </Button>
        )}
      </div>
    </Dialog>
  )
}

/** At the party, but in no room. */
export function HallScreen({ rooms, notice }: { rooms: RoomListing[]; notice: Notice | null }): ReactElement {
  const { t } = useTranslation()
  const { you, send, house, overview, catalog } = useParty()
  return (
    <main className="screen hall">
      <header className="top-bar">
        <Logo />
        <GuestsButton look="bare" />
        <ExitButton />
        <HelpButton game={catalog.games[0]} isInBar />
        <SettingsButton />
      </header>
      <section className="hall-doors stack">
        <div className="top-bar">
          <h1 className="one-line">{you.tv ? t('hall.tv') : t('hall.hello', { name: you.name })}</h1>
          <DialogButton
            look="bare"
            icon={Pencil}
            label={t('name.change')}
            dialog={(close) => (
              <Dialog title={t('name.title')} onClose={close}>
                <Introduction onDone={close} />
              </Dialog>
            )}
          />
        </div>
        <div className="hall-buttons">
          <Button look="go" icon={Dices} onClick={() => void send('join random', {})}>
            {t('hall.random')}
          </Button>
          <DialogButton
            icon={Plus}
            disabled={!house.roomMaking && !overview}
            dialog={(close) => <CreateDialog onClose={close} />}
          >
            {t('hall.create')}
          </DialogButton>
        </div>
        <CodeForm />
      </section>
      <RoomList rooms={rooms} />
      <Invite className="hall-invite" />
      {notice && <NoticeDialog notice={notice} />}
    </main>
  )
}
