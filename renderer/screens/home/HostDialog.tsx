import { Pencil, School, Tv } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { changeSettings, useSettings } from '../../settings/settings'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Dialog, Fault } from '../../ui/dialogs/Dialog'
import type { Visit } from '../../party/context'
import { usePartyNames } from '../../party/hall/PartyName'
import '../../ui/dialogs/HowTo.css'

type Use = NonNullable<Visit['as']>
type HostParty = (as: Use, name: string) => Promise<void>

const USES = ['player', 'tv', 'class'] as const
const ICONS = { player: Pencil, tv: Tv, class: School }
const FIREWALL_TOPIC = 'firewall'

export function HostDialog({ onHost, onClose }: { onHost: HostParty; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [cause, setCause] = useState<string | null>(null)
  const [name, setName] = useState('')
  const { field, list } = usePartyNames()
  const explained = useSettings((settings) => settings.explained)
  const isFirstTime = !explained.includes(FIREWALL_TOPIC)
  const host = (as: Use): void => {
    if (isFirstTime) changeSettings({ explained: [...explained, FIREWALL_TOPIC] })
    onHost(as, name).catch((error: unknown) => setCause((error as Error).message))
  }
  const wordsFor = (as: Use): { title: string; text: string } => t(`host.${as}`, { returnObjects: true })
  return (
    <Dialog title={t('host.question')} onClose={onClose}>
      <label className="party-name">
        <span className="quiet">{t('partyName.optional')}</span>
        <input
          className="text-input"
          autoComplete="off"
          {...field}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {list}
      </label>
      {USES.map((as) => (
        <BigChoice key={as} icon={ICONS[as]} {...wordsFor(as)} onClick={() => host(as)} />
      ))}
      {isFirstTime && <p className="howto-note">{t('host.firewall')}</p>}
      {cause !== null && <Fault text={t('host.failed', { cause })} />}
    </Dialog>
  )
}
