import { Pause, Play, SkipForward } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { bestFirst, cupTable, payFor, placed } from '../../../shared/party/places'
import type { CupView, RoomView } from '../../../shared/protocol/events'
import { useCountdown } from '../../stage/countdown'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { useParty } from '../context'
import { useRolling } from '../show/useRolling'
import { RoomHelpButton } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import { SidePanel } from './SidePanel'
import { Standings } from '../../ui/scores/Standings'
import { RoundScores } from '../cup/RoundScores'
import { gameName } from '../../i18n'
import './room.css'
import '../cup/cup.css'

/** How long the table stands as it was, before the round's points are added. */
const PAY_AFTER_MS = 1800
const PAGE_MS = 5000

function NextRound({ room, cup: { next, paused } }: { room: RoomView; cup: CupView }): ReactElement {
  const { t } = useTranslation()
  const { link, send } = useParty()
  const countdown = useStore(link.store, (state) => state.countdown)
  const seconds = useCountdown({ ...countdown, isPaused: paused }, (ms) => Math.ceil(ms / 1000))
  const isNew = useJustMounted()
  return (
    <div className={isNew ? 'start-control untouchable' : 'start-control'}>
      <p className="cup-next display">
        {t('cup.next', { game: gameName(t, next?.game ?? '') })}{' '}
        <span className="tag" role="timer">
          {paused ? t(room.waiting ? 'room.waiting' : 'room.paused') : t('seconds', { seconds })}
        </span>
      </p>
      <div className="row">
        <RoomMenuButton room={room} />
        {room.canLead ? (
          <>
            <Button
              icon={paused ? Play : Pause}
              label={t(paused ? 'room.resume' : 'room.pause')}
              onClick={() => void send('pause', { paused: !paused })}
            />
            <Button look="go" className="grow" icon={SkipForward} onClick={() => void send('start', {})}>
              {t('cup.startNow')}
            </Button>
          </>
        ) : (
          <RoomHelpButton room={room} />
        )}
      </div>
    </div>
  )
}

/** Between a Cup's rounds: how the last one went, the table, and what is next. */
export default function IntervalScreen({ room, cup }: { room: RoomView; cup: CupView }): ReactElement {
  const { t } = useTranslation()
  const { you } = useParty()
  const last = cup.isReplaying ? undefined : cup.played.at(-1)
  const notes = [cup.isReplaying && t('cup.replaying'), cup.isStandIn && t('cup.standIn')].filter(Boolean)
  const panel = useRolling(PAGE_MS)
  const isUnpaid = useJustMounted(last ? PAY_AFTER_MS : 0)
  const owed = (id: string): number => (last && isUnpaid ? payFor(last, id) : 0)
  const table = cupTable(cup.played).map((player) => ({ ...player, points: player.points - owed(player.id) }))
  useEffect(() => play(isUnpaid ? 'drumroll' : 'fanfare'), [isUnpaid])
  return (
    <main className="screen ending">
      <section ref={panel} className="ending-summary cup-interval card" tabIndex={0} aria-label={t('cup.name')}>
        <h1>{t('cup.roundOf', { round: cup.played.length + Number(cup.isReplaying), rounds: cup.roundCount })}</h1>
        {notes.length > 0 && <p className="cup-note">{notes.join(' ')}</p>}
        {last && <RoundScores round={last} youId={you.id} />}
        {cup.played.length > 0 && (
          <div className="cup-table">
            <h2>{t('cup.table')}</h2>
            <Standings
              players={bestFirst(placed(table))}
              youId={you.id}
              detail={({ id }) => last && <span className="tag good">+{payFor(last, id)}</span>}
            />
          </div>
        )}
      </section>
      <NextRound room={room} cup={cup} />
      <div className="ending-side">
        <SidePanel room={room} />
      </div>
    </main>
  )
}
