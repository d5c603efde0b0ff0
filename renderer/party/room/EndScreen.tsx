import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { suspenseMs } from '../../ui/scores/Standings'
import { useParty } from '../context'
import { useRolling } from '../show/useRolling'
import { EveningButton } from './EveningButton'
import { RefereeButton } from './RefereeButton'
import { RoomMenuButton } from './RoomMenu'
import { SidePanel } from './SidePanel'
import { StartControl } from './StartControl'
import './room.css'

/** Long enough for the podium and its awards. */
const PAGE_MS = 10_000

interface EndScreenProps {
  room: RoomView
  children: ReactNode
}

/** Any game's result, and the way into the next. */
export function EndScreen({ room, children }: EndScreenProps): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const panel = useRolling(PAGE_MS)
  const isInSuspense = useJustMounted(suspenseMs())
  useEffect(() => play(isInSuspense ? 'drumroll' : 'fanfare'), [isInSuspense])
  return (
    <main className="screen ending">
      <section ref={panel} className="ending-summary card" tabIndex={0} aria-label={t('results.title')}>
        {children}
        <EveningButton />
      </section>
      <StartControl room={room} label={t('room.rematch')}>
        <RoomMenuButton room={room} />
        <RefereeButton room={room} />
        <Button onClick={() => void send('lobby', {})}>{t('room.toLobby')}</Button>
      </StartControl>
      <div className="ending-side">
        <SidePanel room={room} />
      </div>
    </main>
  )
}
