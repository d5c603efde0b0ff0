import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RaceSettings } from '../../../shared/race/settings'
import { HelpDialog } from '../../play/HelpDialog'
import { useGame } from '../../play/useGame'

export default function RaceHelp({ race, onClose }: { race: RaceSettings; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return <HelpDialog game={useGame(race.game)} mode={race.mode} note={t('race.rules')} onClose={onClose} />
}
