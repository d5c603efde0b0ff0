import { Crown, MessageSquare, MessageSquareOff, Pencil, Tv, Undo2, UserX } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { GuestRow, Overview } from '../../../shared/protocol/events'
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits'
import { tidy } from '../../../shared/text'
import { Button } from '../../ui/controls/Button'
import { Switch } from '../../ui/controls/fields'
import { LineForm } from '../../ui/controls/LineForm'
import { Confirm, Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { PartyNameForm } from './PartyName'
import './GuestsDialog.css'

function RenameDialog({ guest, onClose }: { guest: GuestRow; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const [name, setName] = useState(guest.name ?? '')
  return (
    <Dialog title={t('guests.rename', { name: guest.name })} onClose={onClose}>
      <LineForm
        data-autofocus
        label={t('rankings.name')}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        button={{ look: 'go', disabled: tidy(name) === '', children: t('name.save') }}
        onChange={setName}
        onSubmit={() =>
          void send('manage', { guestId: guest.id, action: 'rename', name }).then((isDone) => isDone && onClose())
        }
      />
    </Dialog>
  )
}

function Row({ guest }: { guest: GuestRow }): ReactElement {
  const { t } = useTranslation()
  const { send, overview } = useParty()
  const { id: guestId, tv, connected, muted, roomCode, leads } = guest
  const name = guest.name ?? t(tv ? 'guests.tv' : 'guests.unnamed')
  const number = overview?.class?.rooms.find(({ code }) => code === roomCode)?.number
  return (
    <li className="top-bar">
      {tv && <Tv aria-hidden />}
      <span className="display one-line">{name}</span>
      {!connected && <span className="tag warn">{t('room.away')}</span>}
      <span className="quiet one-line grow">{roomCode && t('room.numbered', { number: number ?? roomCode })}</span>
      {guest.name !== null && (
        <>
          {roomCode !== null && number === undefined && (
            <Button
              look={leads ? 'go' : 'bare'}
              icon={Crown}
              label={t(leads ? 'guests.unlead' : 'guests.lead', { name })}
              onClick={() => void send('lead', { code: roomCode, playerId: leads ? null : guestId })}
            />
          )}
          <DialogButton
            look="bare"
            icon={Pencil}
            label={t('guests.rename', { name })}
            dialog={(close) => <RenameDialog guest={guest} onClose={close} />}
          />
          <Button
            look={muted ? 'danger' : 'bare'}
            icon={muted ? MessageSquareOff : MessageSquare}
            label={t(muted ? 'guests.unmute' : 'guests.mute', { name })}
            onClick={() => void send('manage', { guestId, action: muted ? 'unmute' : 'mute' })}
          />
        </>
      )}
      <DialogButton
        look="bare"
        icon={UserX}
        label={t('room.removeNamed', { name })}
        dialog={(close) => (
          <Confirm
            title={t('room.removeTitle', { name })}
            text={t('guests.removeText')}
            action={t('room.remove')}
            onConfirm={() => void send('manage', { guestId, action: 'remove' })}
            onClose={close}
          />
        )}
      />
    </li>
  )
}

function RemovedRow({ guest }: { guest: Overview['removed'][number] }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const name = guest.name ?? t(guest.tv ? 'guests.tv' : 'guests.unnamed')
  return (
    <li className="top-bar">
      <span className="display one-line">{name}</span>
      <span className="grow">
        <span className="tag warn">{t('guests.removed')}</span>
      </span>
      <Button
        look="bare"
        icon={Undo2}
        aria-label={t('guests.readmitNamed', { name })}
        onClick={() => void send('manage', { guestId: guest.id, action: 'readmit' })}
      >
        {t('guests.readmit')}
      </Button>
    </li>
  )
}

export default function GuestsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send, house, overview, visit } = useParty()
  const { guests = [], removed = [] } = overview ?? {}
  const isClass = Boolean(overview?.class)
  return (
    <Dialog isWide title={t('guests.title')} onClose={onClose}>
      <div className="guests">
        <div className="stack">
          {(['locked', 'chat', 'reactions', 'roomMaking', 'filter'] as const).map((rule) => (
            <Switch
              key={rule}
              {...t(`guests.rules.${rule}`, { returnObjects: true })}
              value={house[rule] || (rule === 'filter' && isClass)}
              disabled={rule === 'filter' && isClass}
              onChange={(isOn) => void send('house', { [rule]: isOn })}
            />
          ))}
          {visit.hosting && <PartyNameForm party={visit.hosting} />}
        </div>
        <ul aria-label={t('guests.title')}>
          {guests.length + removed.length === 0 && <li className="quiet">{t('guests.nobody')}</li>}
          {guests.map((guest) => (
            <Row key={guest.id} guest={guest} />
          ))}
          {removed.map((guest) => (
            <RemovedRow key={guest.id} guest={guest} />
          ))}
        </ul>
      </div>
    </Dialog>
  )
}
