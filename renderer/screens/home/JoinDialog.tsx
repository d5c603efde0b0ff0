import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { DEFAULT_PORT, parseInvite } from '../../../shared/protocol/invite'
import { forThisDevice } from '../../platform/memory'
import { Dialog, Fault } from '../../ui/dialogs/Dialog'
import { LineForm } from '../../ui/controls/LineForm'
import { Nearby } from './Nearby'

const LAST_ADDRESS_KEY = 'lastAddress'

export type JoinParty = (address: string) => void

export function JoinDialog({ onJoin, onClose }: { onJoin: JoinParty; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [address, setAddress] = useState(() => forThisDevice.get(LAST_ADDRESS_KEY) ?? '')
  const [rejected, setRejected] = useState<string | null>(null)

  function join(): void {
    const invite = parseInvite(address)
    if (!invite) return setRejected(address)
    forThisDevice.set(LAST_ADDRESS_KEY, invite.url.replace('http://', ''))
    onJoin(address)
  }

  return (
    <Dialog title={t('join.title')} onClose={onClose}>
      <Nearby onJoin={onJoin} />
      <p>{t('join.text')}</p>
      <LineForm
        data-autofocus
        label={t('join.address')}
        placeholder={`192.168.0.12:${DEFAULT_PORT}`}
        maxLength={200}
        value={address}
        button={{ look: 'go', children: t('home.join') }}
        onChange={setAddress}
        onSubmit={join}
      />
      {rejected === address && <Fault text={t('join.badAddress')} />}
    </Dialog>
  )
}
