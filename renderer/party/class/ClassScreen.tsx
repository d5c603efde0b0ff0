import { useEffect, type CSSProperties, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { gameOf } from '../../../shared/party/settings'
import type { ClassView } from '../../../shared/protocol/events'
import { SettingsButton } from '../../settings/SettingsButtons'
import { Logo } from '../../ui/art/Logo'
import { useParty } from '../context'
import { ExitButton } from '../hall/ExitButton'
import { GuestsButton } from '../hall/Guests'
import { Invite } from '../hall/Invite'
import { ReviewButton } from '../review/ReviewButton'
import { TvButton } from '../show/TvButton'
import { ClassControls } from './ClassControls'
import { Debrief } from './Debrief'
import { PrivateButton } from './PrivateButton'
import { RoomCard } from './RoomCard'
import './ClassScreen.css'

const LOOK_EVERY_MS = 700
/** Up to this many rooms have space for all their players' names. */
const ROOMY = 6

const columnsFor = (rooms: number): number => Math.ceil(Math.sqrt(rooms * (rooms > ROOMY ? 1.3 : 1)))

/** A class as its teacher and its projector see it: one way in and every room's canvas, or else the debrief. */
export default function ClassScreen(lesson: ClassView): ReactElement {
  const { play, settings, rooms, debrief, edits } = lesson
  const { t } = useTranslation()
  const { link, send, catalog, overview, visit } = useParty()
  const face = gameOf(catalog, play) ?? catalog.games[0]
  const canvases = useStore(link.store, (state) => state.canvases)
  const isPlaying = rooms.some(({ game }) => game)
  const lacksWords = rooms.some(({ startRefusal }) => startRefusal === 'noWords')
  const isThin =
    !isPlaying &&
    rooms.length > 1 &&
    rooms.some(({ players, startRefusal }) => players.length > 0 && startRefusal === 'tooFewPlayers')

  useEffect(() => {
    const look = (): void => void send('look', {}, { quiet: true })
    const timer = isPlaying ? setInterval(look, LOOK_EVERY_MS) : undefined
    look()
    return () => clearInterval(timer)
  }, [isPlaying, edits, send])

  return (
    <main className="screen class">
      <header className="top-bar">
        <Logo />
        <bdi className="display one-line">{visit.hosting?.name}</bdi>
        {overview && (
          <>
            {(lacksWords || isThin) && <p className="tag warn">{t(lacksWords ? 'refusals.noWords' : 'class.thin')}</p>}
            <ReviewButton />
            <PrivateButton />
            <TvButton look="bare" />
            <GuestsButton look="bare" />
            <ExitButton />
            <SettingsButton />
          </>
        )}
      </header>
      {debrief === 'open' ? (
        <Debrief edits={edits} />
      ) : (
        <>
          <Invite />
          <ul
            className={rooms.length > ROOMY ? 'class-rooms class-rooms-many' : 'class-rooms'}
            style={{ '--columns': columnsFor(rooms.length) } as CSSProperties}
            aria-label={t('hall.rooms')}
            tabIndex={0}
          >
            {rooms.map((room) => (
              <RoomCard
                key={room.code}
                {...{ room, face }}
                usual={settings}
                canvas={canvases.find(({ code }) => code === room.code)}
              />
            ))}
          </ul>
        </>
      )}
      {overview && <ClassControls {...lesson} face={face} />}
    </main>
  )
}
