import { Archive, Info } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { showAppDialog } from '../../settings/settings'
import { Button } from '../../ui/controls/Button'
import { Switch } from '../../ui/controls/fields'

export function OwnerSettings(): ReactElement {
  const { t } = useTranslation()
  const isFullScreen = useOwnerQuery('fullScreen.get', null) ?? null
  return (
    <>
      {isFullScreen !== null && (
        <Switch
          label={t('settings.fullScreen')}
          value={isFullScreen}
          onChange={(isOn) => void callOwner('fullScreen.set', { isOn })}
        />
      )}
      <div className="row">
        <Button className="grow" icon={Archive} onClick={() => showAppDialog('data')}>
          {t('data.title')}
        </Button>
        <Button className="grow" icon={Info} onClick={() => showAppDialog('about')}>
          {t('about.title')}
        </Button>
      </div>
    </>
  )
}
