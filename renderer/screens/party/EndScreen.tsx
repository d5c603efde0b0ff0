import { Download } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchResult } from '../../../shared/formats/matches'
import type { RoomView } from '../../../shared/protocol/events'
import { Picture } from '../../games/holymoly/Picture'
import { savePng } from '../../games/holymoly/png'
import { Summary } from '../../games/holymoly/Summary'
import { useLanguage } from '../../i18n/useLanguage'
import { play } from '../../stage/sound'
import { Button } from '../../ui/Button'
import { useParty } from './context'
import { RoomMenuButton } from './RoomMenu'
import { SidePanel } from './SidePanel'
import { StartControl } from './StartControl'
import './room.css'

export function EndScreen({
  room,
  result,
  onLobby,
}: {
  room: RoomView
  result: MatchResult
  onLobby: () => void
}): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { sketch } = useParty().link
  useEffect(() => play('fanfare'), [])
  return (
    <main className="screen ending">
      <section className="ending-summary card" tabIndex={0} aria-label={t('holymoly.titles.result')}>
        <Summary
          isLive
          result={result}
          picture={(day, props) => (
            <div className="keepsake">
              <Picture strokes={sketch.days[day] ?? []} {...props} />
              <Button
                icon={Download}
                label={t('gallery.savePng')}
                onClick={() => savePng(sketch.days[day] ?? [], result.players, result.days[day]?.word[language] ?? '')}
              />
            </div>
          )}
        />
      </section>
      <StartControl room={room} label={t('room.rematch')}>
        <RoomMenuButton room={room} />
        <Button onClick={onLobby}>{t('room.toLobby')}</Button>
      </StartControl>
      <div className="ending-side">
        <SidePanel room={room} />
      </div>
    </main>
  )
}
