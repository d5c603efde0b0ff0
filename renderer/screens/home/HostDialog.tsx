import { Pencil, Tv } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { BigChoice } from '../../ui/BigChoice'
import { Dialog } from '../../ui/Dialog'

export type HostParty = (as: 'player' | 'tv') => Promise<void>

export function HostDialog({ onHost, onClose }: { onHost: HostParty; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [cause, setCause] = useState<string | null>(null)
  const host = (as: 'player' | 'tv'): void =>
    void onHost(as).catch((error: unknown) => setCause((error as Error).message))
  return (
    <Dialog title={t('host.question')} onClose={onClose}>
      <BigChoice
        icon={Pencil}
        title={t('host.player.title')}
        text={t('host.player.text')}
        onClick={() => host('player')}
      />
      <BigChoice icon={Tv} title={t('host.tv.title')} text={t('host.tv.text')} onClick={() => host('tv')} />
      {cause !== null && (
        <p className="error" role="alert">
          {t('host.failed', { cause })}
        </p>
      )}
    </Dialog>
  )
}
