import type { ReactElement } from 'react'
import type { RaceSettings } from '../../../shared/race/settings'
import { HelpDialog } from '../../play/HelpDialog'
import { useGame } from '../../play/useGame'

export default function RaceHelp({ race, onClose }: { race: RaceSettings; onClose: () => void }): ReactElement {
  return <HelpDialog game={useGame(race.game)} mode={race.mode} isRace onClose={onClose} />
}
